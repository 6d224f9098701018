//! What the test programs share.

#![allow(dead_code, reason = "each test program uses a part")]

pub mod picture;

use std::path::Path;

use assert_cmd::Command;

/// The command, run in `folder`, with `args` split at white space.
pub fn tromino(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tromino"));
    command
        .current_dir(folder)
        .env("NO_COLOR", "1")
        .env_remove("TROMINO_LANG")
        .args(args.split_whitespace());
    command
}

/// The standard output of a command that must succeed.
pub fn stdout(args: &str) -> Vec<u8> {
    let run = tromino(Path::new(env!("CARGO_MANIFEST_DIR")), args).assert().success();
    run.get_output().stdout.clone()
}

pub fn stdout_text(args: &str) -> String {
    String::from_utf8(stdout(args)).unwrap()
}

/// The standard error of a command that must end with `code`.
pub fn failure(command: &mut Command, code: i32) -> String {
    let run = command.assert().code(code);
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

/// Straight RGBA pixels.
#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn decode(png: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels =
            bytes[..info.buffer_size()].chunks(info.color_type.samples()).map(
                |pixel| match *pixel {
                    [gray] => [gray, gray, gray, 255],
                    [gray, alpha] => [gray, gray, gray, alpha],
                    [red, green, blue] => [red, green, blue, 255],
                    _ => pixel.try_into().unwrap(),
                },
            );
        Self { width: info.width as usize, height: info.height as usize, pixels: pixels.collect() }
    }

    pub fn open(path: impl AsRef<Path>) -> Self {
        Self::decode(&std::fs::read(path).unwrap())
    }

    /// The PNG that `tromino draw ARGS` gives.
    pub fn draw(args: &str) -> Self {
        Self::decode(&stdout(&format!("draw {args} --format png -o -")))
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.pixels[y * self.width + x]
    }

    /// The share of pixels in which some channel differs by more than `tolerance`.
    pub fn share_differing(&self, other: &Self, tolerance: u8) -> f64 {
        assert_eq!((self.width, self.height), (other.width, other.height), "sizes differ");
        let differs =
            |(a, b): &(&[u8; 4], &[u8; 4])| (0..4).any(|i| a[i].abs_diff(b[i]) > tolerance);
        self.pixels.iter().zip(&other.pixels).filter(differs).count() as f64
            / self.pixels.len() as f64
    }
}

/// The plain files under `folder`, from there, in order.
pub fn files_in(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, kind) = (entry.file_name().into_string().unwrap(), entry.file_type().unwrap());
        if kind.is_dir() {
            names.extend(files_in(&entry.path()).iter().map(|inner| format!("{name}/{inner}")));
        } else if kind.is_file() {
            names.push(name);
        }
    }
    names.sort();
    names
}

/// A scratch copy of a folder of the repository.
pub fn copy_of(folder: &str) -> tempfile::TempDir {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let copy = tempfile::tempdir().unwrap();
    for name in files_in(&source) {
        let target = copy.path().join(&name);
        std::fs::create_dir_all(target.parent().unwrap()).unwrap();
        std::fs::copy(source.join(name), target).unwrap();
    }
    copy
}
