//! `sternhalma completions`.

use std::io::{self, Write};

use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  sternhalma completions bash > ~/.local/share/bash-completion/completions/sternhalma
  sternhalma completions zsh > ~/.zfunc/_sternhalma
  sternhalma completions fish > ~/.config/fish/completions/sternhalma.fish";

/// Print a script that lets a shell complete commands and options.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write the script for.
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> anyhow::Result<()> {
    // The generator panics when a write fails, so it never sees the real output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "sternhalma", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
