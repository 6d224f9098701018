//! The completions and the README, in the real shells.

use std::fs;

use crate::common::failure;
use crate::documents::with_tromino;

const BASH: &str = r#"eval "$(tromino completions bash)"; compopt() { :; }
COMP_WORDS=($1 ""); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_tromino tromino "" "${COMP_WORDS[COMP_CWORD - 1]}"; printf '%s\n' "${COMPREPLY[@]}""#;

const FISH: &str = r#"tromino completions fish | source; complete -C "$argv[1] ""#;

/// Zsh completes only in a terminal, so the line is typed into one, and the list read back.
const ZSH: &str = r#"zmodload zsh/zpty; zpty shell zsh -f
zpty -w shell 'autoload compinit; compinit -u -D; eval "$(tromino completions zsh)"; LISTMAX=999'
zpty -w shell 'leave() { print; print FIN${:-}ISHED; exit }; zle -N leave; bindkey "^X" leave'
zpty -w shell 'bindkey "^I" list-choices; print REA${:-}DY'; zpty -r shell seen '*READY*'
zpty -w -n shell "$1 "$'\t\x18'; zpty -r shell seen '*FINISHED*'; print -r -- $seen"#;

#[test]
fn shells_offer_values_and_offer_files_only_where_one_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), "").unwrap();
    for (line, word, takes_files) in [
        ("tromino init", "pandoc", false),
        ("tromino themes", "slides", false),
        ("tromino draw --hole", "random", false),
        ("tromino draw --palette", "okabe-ito", false),
        ("tromino grid --pieces", "pentominoes", false),
        ("tromino count --board", "staircase:8", true),
        ("tromino draw --theme", "slides", true),
    ] {
        for (shell, script) in [("bash", BASH), ("fish", FISH), ("zsh", ZSH)] {
            let mut command = with_tromino(folder.path(), shell, "-c");
            command.arg(script).args((shell != "fish").then_some("name")).arg(line);
            let command = command.env("TERM", "xterm").timeout(std::time::Duration::from_secs(60));
            let run = command.assert().success().stderr("");
            let offered = String::from_utf8_lossy(&run.get_output().stdout);
            assert!(offered.contains(word), "{shell}: {line}: {offered}");
            // Bash itself turns to files, once no word fits.
            let has_files = takes_files && shell != "bash";
            assert_eq!(offered.contains("mine.toml"), has_files, "{shell}: {line}: {offered}");
        }
    }
}

#[test]
fn the_commands_of_the_readme_work_in_powershell() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for name in ["submissions/a.txt", "submissions/b.txt", "作业/07.txt"] {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), crate::common::stdout("grid -k 3 --hole 0,1")).unwrap();
    }
    let mut script = r#"$PSNativeCommandUseErrorActionPreference = $true
        $ErrorActionPreference = "Stop"
        function java { "0 1"; "1 1" }
    "#
    .to_owned();
    for readme in ["README.md", "README.zh.md"] {
        script += "Remove-Item tromino.toml -ErrorAction Ignore\n";
        let text = fs::read_to_string(readme).unwrap().replace("cargo run --release --", "tromino");
        let lines = text.lines().filter(|it| it.starts_with("tromino ") || it.starts_with("java "));
        // PowerShell expands wildcards only on Unix, and not in quotes.
        script
            .extend(lines.map(|it| it.replace("submissions/*.txt", "'submissions/*.txt'") + "\n"));
    }
    fs::write(folder.join("readme.ps1"), script).unwrap();
    let said = failure(&mut with_tromino(folder, "pwsh", "-NoProfile -File readme.ps1"), 0);
    assert!(said.contains("2 files: 2 valid"), "{said}");
    for name in ["board.png", "level-3.svg", "lecture.html", "first.svg", "mine.svg"] {
        assert!(folder.join(name).exists(), "{name}");
    }

    let bare = "-NoProfile -Command tromino draw --each level -o level-{step}.svg";
    let said = failure(&mut with_tromino(folder, "pwsh", bare), 1);
    assert!(said.contains(r#"in double quotes: "level-{step}.svg""#), "{said}");
}
