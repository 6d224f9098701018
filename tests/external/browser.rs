//! Headless Chromium, driven through `chromedriver` on the loopback interface.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::common::Image;

const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--force-color-profile=srgb",
];

pub struct Browser {
    driver: Child,
    port: u16,
    session: String,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub fn start(extra_flags: &[&str]) -> Self {
        let path = std::env::var_os("PATH").unwrap();
        let mut places = std::env::split_paths(&path).map(|folder| folder.join("chromium"));
        let binary = places.find(|file| file.is_file()).expect("no chromium on PATH; see .ci/run");
        let profile = tempfile::tempdir().unwrap();
        let profile_flag = format!("--user-data-dir={}", profile.path().display());
        let mut flags = [&FLAGS[..], extra_flags, &[&profile_flag]].concat();
        // Chromium does not start as root with its sandbox on.
        if crate::run(Path::new("."), "id", &["-u"]).0.trim() == "0" {
            flags.push("--no-sandbox");
        }

        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let driver = driver.expect("cannot run chromedriver; see .ci/run");
        let mut browser = Self { driver, port: 0, session: String::new(), _profile: profile };
        let port = |line: std::io::Result<String>| -> Option<u16> {
            line.ok()?.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        };
        let log = BufReader::new(browser.driver.stdout.as_mut().unwrap());
        browser.port = log.lines().find_map(port).expect("chromedriver did not start");
        let options = json!({"goog:chromeOptions": {"binary": binary, "args": flags}});
        let session = browser.post("", json!({"capabilities": {"alwaysMatch": options}}));
        browser.session = format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    fn request(&self, method: &str, path: &str, body: &str) -> std::io::Result<Value> {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
        stream.set_read_timeout(Some(Duration::from_secs(120)))?;
        let (session, length) = (&self.session, body.len());
        let head = format!("{method} /session{session}{path} HTTP/1.1\r\nHost: localhost");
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
        let clip = json!({"x": 0, "y": 0, "width": width, "height": height, "scale": 1});
        let shot = self.devtools("Page.captureScreenshot", json!({"clip": clip}));
        let png = base64::prelude::BASE64_STANDARD.decode(shot["data"].as_str().unwrap());
        Image::decode(&png.unwrap())
    }
}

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
