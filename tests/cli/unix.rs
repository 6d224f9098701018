//! Permissions, links, devices, pipes and signals.

use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use super::*;

#[test]
fn files_keep_their_permissions_and_links() {
    let folder = tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let mode = |name: &str| fs::metadata(at(name)).unwrap().permissions().mode() & 0o777;
    for name in ["ordinary", "private.svg", "locked.svg"] {
        fs::write(at(name), "old").unwrap();
    }
    fs::set_permissions(at("private.svg"), PermissionsExt::from_mode(0o640)).unwrap();
    fs::set_permissions(at("locked.svg"), PermissionsExt::from_mode(0o444)).unwrap();
    symlink("private.svg", at("link.svg")).unwrap();

    let refused = failure(&mut tromino(folder.path(), "draw -o link.svg -o locked.svg"), 2);
    assert!(refused.contains("read-only"), "{refused}");
    assert_eq!(fs::read(at("private.svg")).unwrap(), b"old");

    tromino(folder.path(), "draw -o link.svg -o new.svg").assert().success();
    assert!(at("link.svg").is_symlink());
    assert_eq!(fs::read(at("private.svg")).unwrap(), stdout("draw"));
    assert_eq!((mode("private.svg"), mode("new.svg")), (0o640, mode("ordinary")));
}

#[test]
fn devices_are_written_in_place() {
    assert_eq!(stdout("draw --format svg -o /dev/stdout -o /dev/null"), stdout("draw"));

    let folder = tempdir().unwrap();
    symlink("/dev/null", folder.path().join("null.svg")).unwrap();
    let refused = failure(&mut tromino(folder.path(), "draw --each level -o null.svg"), 2);
    assert!(refused.contains("several panels"), "{refused}");
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.svg"), "old").unwrap();
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" draw -k 4 -o a.svg";
    let mut shell = assert_cmd::Command::new("sh");
    shell.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_tromino")]);
    assert!(failure(&mut shell, 2).contains("cannot write a.svg"));
    assert_eq!(files_in(folder.path()), ["a.svg"]);
    assert_eq!(fs::read(folder.path().join("a.svg")).unwrap(), b"old");
}

#[test]
fn an_interrupt_leaves_no_temporary_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.svg"), "old").unwrap();
    // Nothing can make the writing of a plain file wait, so this is the largest SVG that there is:
    // the signal comes after its first bytes, with 200 MB to go. The old file shows that it did.
    let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
    command.args("draw -k 11 --svg-layout tiles --labels none -o a.svg".split(' '));
    let mut child = command.current_dir(&folder).spawn().unwrap();
    // An empty temporary file may be only the trial of whether the folder can be written in.
    let is_being_written = |name: &String| {
        name != "a.svg" && fs::metadata(folder.path().join(name)).is_ok_and(|file| file.len() > 0)
    };
    while !files_in(folder.path()).iter().any(is_being_written) {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before it was interrupted");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    // Where the tests run in the background, they and their children ignore Ctrl-C itself.
    let script = format!("kill -INT {0}; kill -TERM {0}", child.id());
    Command::new("sh").args(["-c", &script]).output().unwrap();
    assert!(matches!(child.wait().unwrap().signal(), Some(2 | 15)));
    assert_eq!(files_in(folder.path()), ["a.svg"]);
    assert_eq!(fs::read(folder.path().join("a.svg")).unwrap(), b"old");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in ["grid -k 10", "draw -k 7 --svg-layout tiles"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
        command.args(args.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 16]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
}

#[test]
fn the_root_confines_every_path() {
    let folder = tempdir().unwrap();
    let (root, outside) = (folder.path().join("root"), folder.path().join("root-2"));
    [&root, &outside].iter().for_each(|path| fs::create_dir(path).unwrap());
    fs::write(outside.join("a.toml"), "extends = 'print'").unwrap();
    symlink(&outside, root.join("1")).unwrap();
    symlink("../root-2/new.svg", root.join("dangling.svg")).unwrap();
    let draw = |spec: &str| {
        let mut command = tromino(&root, "draw --spec - --root .");
        command.write_stdin(spec);
        command
    };
    let absolute = format!("output = '{}/a.svg'", outside.display());
    for spec in [
        &absolute,
        "output = '../root-2/a.svg'",
        "output = 'new/../../a.svg'",
        "output = 'dangling.svg'",
        "order = '0-1'\noutput = '{k}/a.svg'",
        "theme = '1/a.toml'",
        "from = '../root-2/a.toml'",
        "font = '1/a.toml'",
        "board = '1/a.txt'",
    ] {
        assert!(failure(&mut draw(spec), 2).contains("outside the root"), "{spec}");
    }
    draw("output = '../root/new/a.svg'").assert().success();
    assert_eq!(files_in(&outside), ["a.toml"]);
    assert!(root.join("new/a.svg").exists() && !root.join("0").exists());
}
