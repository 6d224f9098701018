//! `tromino build --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::common::tromino;
use crate::project;

struct Watcher {
    child: Child,
    lines: Receiver<String>,
}

impl Watcher {
    fn start(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
        command.current_dir(folder).args(["build", "--watch"]).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let printed = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || printed.into_iter().try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    fn expect(&self, words: &str) {
        while !self.lines.recv_timeout(Duration::from_secs(60)).expect(words).contains(words) {}
    }

    /// Waits until `a.svg` in `folder` is written, which must then be as `flags` draw it.
    #[track_caller]
    fn expect_figure(&self, folder: &Path, flags: &str) {
        self.expect("1 file written");
        let drawn = fs::read(folder.join("a.svg")).unwrap();
        tromino(folder, &format!("draw {flags}")).assert().success().stdout(drawn);
    }
}

/// Ends the program even if the test fails.
impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn watch_follows_saves_by_renaming_and_survives_errors() {
    let manifest = "[[figure]]\nfrom = 'in/grid.txt'\ntheme = 'look.toml'\noutput = 'a.svg'\n";
    let folder = project("tromino.toml", manifest);
    let folder = folder.path();
    let save = |name: &str, text: &str| {
        fs::write(folder.join("swap"), text).unwrap();
        fs::rename(folder.join("swap"), folder.join(name)).unwrap();
    };
    save("look.toml", "extends = 'print'");

    let watcher = Watcher::start(folder);
    watcher.expect("grid.txt");
    fs::create_dir(folder.join("in")).unwrap();
    save("in/grid.txt", "0 1\n1 1\n");
    watcher.expect_figure(folder, "--from in/grid.txt --theme print");
    save("in/grid.txt", "1 0\n1 1\n");
    watcher.expect_figure(folder, "--from in/grid.txt --theme print");
    fs::write(folder.join("look.toml"), "extends = 'dark'").unwrap();
    watcher.expect_figure(folder, "--from in/grid.txt --theme dark");
    save("tromino.toml", "[[figure");
    watcher.expect("invalid TOML");
    save("tromino.toml", "[[figure]]\norder = 1\noutput = 'a.svg'");
    watcher.expect_figure(folder, "-k 1");
    save("board.txt", "###\n###\n");
    save("tromino.toml", "[[figure]]\nboard = 'board.txt'\noutput = 'a.svg'");
    watcher.expect_figure(folder, "--board ###/###");
    save("board.txt", "##\n##\n##\n");
    watcher.expect_figure(folder, "--board ##/##/##");
}

#[cfg(unix)]
#[test]
fn watch_follows_any_folder_or_link_that_is_replaced() {
    let outer = tempfile::tempdir().unwrap();
    let at = |name: &str| outer.path().join(name);
    let put = |name: &str, text: &str| {
        fs::create_dir_all(at(name).parent().unwrap()).unwrap();
        fs::write(at(name), text).unwrap();
    };
    let swap = |name: &str| {
        fs::rename(at(name), at(&format!("{name}-old"))).unwrap();
        fs::rename(at("new"), at(name)).unwrap();
    };
    let link = |target: &str, name: &str| std::os::unix::fs::symlink(target, at(name)).unwrap();
    put("work/tromino.toml", "[[figure]]\ntheme = 'link/b/c/look.toml'\noutput = 'a.svg'");
    put("work/a/b/c/look.toml", "extends = 'print'");
    link("a", "work/link");
    let watcher = Watcher::start(&at("work"));
    let expect = |flags| watcher.expect_figure(&at("work"), flags);
    expect("--theme print");

    put("new/b/c/look.toml", "extends = 'dark'");
    swap("work/a");
    expect("--theme dark");
    put("work/other/b/c/look.toml", "extends = 'hatch'");
    link("other", "new");
    swap("work/link");
    expect("--theme hatch");
    put("new/tromino.toml", "[[figure]]\norder = 1\noutput = 'a.svg'");
    swap("work");
    expect("-k 1");
}
