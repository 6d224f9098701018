//! Headless Chromium and Firefox, driven through WebDriver on the loopback interface.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::common::Image;

const FLAGS: [&str; 10] = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--force-color-profile=srgb",
];

/// WebDriver's names for keys.
pub mod keys {
    pub const TAB: char = '\u{e004}';
    pub const ENTER: char = '\u{e007}';
    pub const ESCAPE: char = '\u{e00c}';
    pub const PAGE_UP: char = '\u{e00e}';
    pub const PAGE_DOWN: char = '\u{e00f}';
    pub const END: char = '\u{e010}';
    pub const HOME: char = '\u{e011}';
    pub const LEFT: char = '\u{e012}';
    pub const UP: char = '\u{e013}';
    pub const RIGHT: char = '\u{e014}';
    pub const DOWN: char = '\u{e015}';
}

pub struct Browser {
    driver: Child,
    port: u16,
    session: String,
    pub is_firefox: bool,
    _profile: tempfile::TempDir,
}

impl Browser {
    /// Chromium.
    pub fn start(extra_flags: &[&str]) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let profile_flag = format!("--user-data-dir={}", profile.path().display());
        let mut flags = [&FLAGS[..], extra_flags, &[&profile_flag]].concat();
        // Chromium does not start as root with its sandbox on.
        if crate::run(Path::new("."), "id", &["-u"]).0.trim() == "0" {
            flags.push("--no-sandbox");
        }

        let options = json!({"goog:chromeOptions": {"binary": find(&["chromium"]), "args": flags}});
        Self::connect(Command::new("chromedriver"), "successfully on port ", options, profile)
    }

    pub fn firefox() -> Self {
        let profile = tempfile::tempdir().unwrap();
        // The pages are files, so Firefox has no need of the network.
        let prefs = json!({
            "network.dns.disabled": true,
            "network.proxy.type": 0,
            "network.connectivity-service.enabled": false,
            "network.captive-portal-service.enabled": false,
        });
        let binary = find(&["firefox-esr", "firefox"]);
        let options = json!({"moz:firefoxOptions": {"binary": binary, "args": ["-headless"], "prefs": prefs}});
        let mut driver = Command::new("geckodriver");
        driver.args(["--websocket-port=0", "--log=info", "--profile-root"]).arg(profile.path());
        driver.envs([("MOZ_HEADLESS_WIDTH", "2000"), ("MOZ_HEADLESS_HEIGHT", "1400")]);
        driver.stderr(Stdio::null());
        let mut browser = Self::connect(driver, "Listening on 127.0.0.1:", options, profile);
        browser.is_firefox = true;
        browser
    }

    /// Starts `driver`, which tells its port after the words `before_port`.
    fn connect(
        mut driver: Command,
        before_port: &str,
        options: Value,
        profile: tempfile::TempDir,
    ) -> Self {
        let name = driver.get_program().to_owned();
        let driver = driver.arg("--port=0").stdout(Stdio::piped()).spawn();
        let driver = driver.unwrap_or_else(|_| panic!("cannot run {name:?}; see .ci/run"));
        let mut browser =
            Self { driver, port: 0, session: String::new(), is_firefox: false, _profile: profile };
        let port = |line: std::io::Result<String>| -> Option<u16> {
            line.ok()?.split_once(before_port)?.1.trim_end_matches('.').parse().ok()
        };
        let mut log = BufReader::new(browser.driver.stdout.take().unwrap());
        browser.port = log.by_ref().lines().find_map(port).expect("the driver did not start");
        // A full pipe would stop the browser.
        std::thread::spawn(move || std::io::copy(&mut log, &mut std::io::sink()));
        let session = browser.post("", json!({"capabilities": {"alwaysMatch": options}}));
        browser.session = format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    fn request(&self, method: &str, path: &str, body: &str) -> std::io::Result<Value> {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
        stream.set_read_timeout(Some(Duration::from_secs(120)))?;
        let (session, length) = (&self.session, body.len());
        let head = format!(
            "{method} /session{session}{path} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n\
             Content-Type: application/json",
            self.port
        );
        stream.write_all(format!("{head}\r\nContent-Length: {length}\r\n\r\n{body}").as_bytes())?;
        let mut reply = BufReader::new(stream);
        let headers =
            reply.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let lengths: Vec<u64> = headers
            .filter_map(|line| {
                line.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok()
            })
            .collect();
        let mut reply: Value = serde_json::from_reader(reply.take(lengths.iter().sum()))?;
        Ok(reply["value"].take())
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        let value = self.request("POST", path, &body.to_string()).unwrap();
        assert!(value.get("error").is_none(), "{path} {body}: {}", value["message"]);
        value
    }

    /// Sends a command of Chromium's own protocol.
    pub fn devtools(&self, command: &str, params: Value) -> Value {
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": params}))
    }

    /// Makes the window so large that the page has `width` × `height` pixels.
    pub fn resize(&self, width: u64, height: u64) {
        let frame = self.eval("[outerWidth - innerWidth, outerHeight - innerHeight]");
        let [more_across, more_down] = [0, 1].map(|at| frame[at].as_u64().unwrap());
        self.post(
            "/window/rect",
            json!({"width": width + more_across, "height": height + more_down}),
        );
        eventually("the page had its size", || {
            self.eval("[innerWidth, innerHeight]") == json!([width, height])
        });
    }

    pub fn open(&self, file: &Path) {
        self.post("/url", json!({"url": format!("file://{}", file.display())}));
    }

    pub fn eval(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    pub fn text(&self, selector: &str) -> String {
        let text = self.eval(&format!("document.querySelector('{selector}').innerText"));
        text.as_str().unwrap().trim().to_owned()
    }

    pub fn press(&self, keys: &[char]) {
        let strokes = keys.iter().flat_map(|key| {
            [json!({"type": "keyDown", "value": key}), json!({"type": "keyUp", "value": key})]
        });
        let keyboard = json!({"type": "key", "id": "keys", "actions": Vec::from_iter(strokes)});
        self.post("/actions", json!({"actions": [keyboard]}));
    }

    /// Moves a `mouse` or a `touch` to the given shares of an element's width and height.
    pub fn point(&self, pointer: &str, selector: &str, [across, down]: [f64; 2], press: bool) {
        let spot = self.eval(&format!(
            "[...document.querySelectorAll('{selector}')].map(found => found.getBoundingClientRect())
             .filter(box => box.width > 0)
             .map(box => [box.x + box.width * {across}, box.y + box.height * {down}].map(Math.round))[0]"
        ));
        let mut steps = vec![json!({"type": "pointerMove", "x": spot[0], "y": spot[1]})];
        if press {
            steps.extend(
                ["pointerDown", "pointerUp"].map(|step| json!({"type": step, "button": 0})),
            );
        }
        self.act(pointer, steps);
    }

    /// Takes WebDriver's `steps` with a `mouse` or a `touch`.
    pub fn act(&self, pointer: &str, steps: Vec<Value>) {
        let source = json!({
            "type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": steps,
        });
        self.post("/actions", json!({"actions": [source]}));
    }

    pub fn click(&self, selector: &str) {
        self.point("mouse", selector, [0.5, 0.5], true);
    }

    /// The top-left corner of the page.
    pub fn screenshot(&self, width: usize, height: usize) -> Image {
        use base64::Engine;
        let shot = if self.is_firefox {
            self.request("GET", "/screenshot", "").unwrap()
        } else {
            let clip = json!({"x": 0, "y": 0, "width": width, "height": height, "scale": 1});
            self.devtools("Page.captureScreenshot", json!({"clip": clip}))["data"].take()
        };
        let page = Image::decode(
            &base64::prelude::BASE64_STANDARD.decode(shot.as_str().unwrap()).unwrap(),
        );
        let rows = page.pixels.chunks(page.width).take(height);
        Image { width, height, pixels: rows.flat_map(|row| &row[..width]).copied().collect() }
    }
}

/// The first of the programs `names` that is on the path.
fn find(names: &[&str]) -> PathBuf {
    let path = std::env::var_os("PATH").unwrap();
    let places = |name| std::env::split_paths(&path).map(move |folder| folder.join(name));
    let found = names.iter().flat_map(places).find(|file| file.is_file());
    found.unwrap_or_else(|| panic!("no {} on PATH; see .ci/run", names[0]))
}

/// Makes each of the functions, which take a browser, a test in Chromium and one in Firefox.
macro_rules! in_both_browsers {
    ($($test:ident),* $(,)?) => {
        mod chromium {
            $(#[test] fn $test() { super::$test(&super::Browser::start(&[])) })*
        }
        mod firefox {
            $(#[test] fn $test() { super::$test(&super::Browser::firefox()) })*
        }
    };
}
pub(crate) use in_both_browsers;

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.request("DELETE", "", "");
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

/// Asks again and again, and gives up only after far longer than any machine needs.
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    for _ in 0..1000 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(30));
    }
    panic!("it never happened that {what}");
}
