//! The command line as a whole.

use crate::commands::Command;
use crate::language_option::LanguageOption;
use crate::play_args::PlayArgs;
use clap::error::ErrorKind;
use clap::{ColorChoice, CommandFactory, FromArgMatches};
use damson_core::{About, excerpt};
use damson_native::Context;
use damson_session::{is_square, wanted_size};
use damson_store::{Done, Failure};

#[derive(clap::Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    args_override_self = true,
    max_term_width = 100
)]
struct Cli {
    #[command(flatten)]
    play: PlayArgs,

    #[command(subcommand)]
    command: Option<Command>,

    /// When to use colour; auto colours a terminal and obeys NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true)]
    color: ColorChoice,

    #[command(flatten)]
    language: LanguageOption,
}

/// Does what the process's arguments ask. A wrong call is answered with a right one.
pub(crate) fn run(context: &Context) -> Done {
    let words = LanguageOption::skip_leading(std::env::args_os())
        .into_iter()
        .skip(1);
    let words: Vec<String> = words
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    obey(&words, context).map_err(|failure| {
        let (Failure::Usage(cause), program) = (&failure, &context.program) else {
            return failure;
        };
        let call = words.iter().find_map(|word| Command::example(word));
        let example = call.map_or_else(|| example(context), |call| format!("{program} {call}"));
        Failure::usage(format!(
            "{cause}\nFor example: {example}\nSee {program} --help for more."
        ))
    })
}

fn obey(words: &[String], context: &Context) -> Done {
    LanguageOption::chosen()?;
    // On Windows it is the program that expands `*.pdn`.
    let args = LanguageOption::skip_leading(wild::args_os());
    let parsed = definition(context).try_get_matches_from(args);
    let cli = match parsed.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(wrong_call(&error, words)),
        Err(help) => return Ok(help.print()?),
    };
    set_colour(cli.color);
    match cli.command {
        Some(command) => command.run(context, definition),
        None => {
            refuse_late_command(&cli.play.options.game.size)?;
            cli.play.run(context)
        }
    }
}

/// The arguments and commands, with help that speaks of this program's game.
fn definition(context: &Context) -> clap::Command {
    let (about, program) = (context.family.about(), &context.program);
    let size = if is_square(&about) {
        "SIZE"
    } else {
        "WIDTH HEIGHT"
    };
    let usage = format!("{program} {size} [OPTIONS]\n       {program} COMMAND [{size}] [OPTIONS]");
    let entry = |set: &damson_core::RuleSet| format!("  {:14}{}", set.name, set.summary);
    let rule_sets: Vec<String> = about.rule_sets.iter().map(entry).collect();
    let (rule_sets, example) = (rule_sets.join("\n"), example(context));
    let purpose = format!("Play {}, against a friend or the computer.", about.name);
    let more = format!("Rule sets:\n{rule_sets}\n\nTo start a game: {example}");
    speak_of(&about, Cli::command())
        .name(program)
        .about(purpose)
        .override_usage(usage)
        .after_help(more)
}

/// `command`, with the help of each argument completed by what the game says of it.
fn speak_of(about: &About, command: clap::Command) -> clap::Command {
    let complete = |arg: clap::Arg| match (
        detail(about, arg.get_id().as_str()),
        arg.get_help().cloned(),
    ) {
        (Some(detail), Some(help)) => arg.help(format!("{help}: {detail}")),
        _ => arg,
    };
    command
        .mut_args(complete)
        .mut_subcommands(|command| speak_of(about, command))
}

fn detail(about: &About, argument: &str) -> Option<String> {
    let switches = Vec::from_iter(about.rule_sets[0].switches.iter().map(|it| it.name));
    match argument {
        "size" => Some(wanted_size(about).to_string()),
        "position" => about.position_form.as_ref().map(ToString::to_string),
        "html" => Some(format!("by default {}", about.html_file.as_ref()?)),
        "with" if !switches.is_empty() => Some(switches.join(", ")),
        _ => None,
    }
}

/// A right call that starts a game.
fn example(context: &Context) -> String {
    let (program, size) = (&context.program, context.family.about().rule_sets[0].size);
    match is_square(&context.family.about()) {
        true => format!("{program} {}", size.width),
        false => format!("{program} {} {}", size.width, size.height),
    }
}

fn wrong_call(error: &clap::Error, words: &[String]) -> Failure {
    let starts_right = words
        .first()
        .and_then(|word| Command::example(word))
        .is_some();
    if let (false, ErrorKind::UnknownArgument, Err(late)) =
        (starts_right, error.kind(), refuse_late_command(words))
    {
        return late;
    }
    let message = error.render().to_string();
    let cause = message
        .split("\nFor more information")
        .next()
        .unwrap_or_default();
    Failure::usage(cause.trim_start_matches("error: ").trim_end().to_owned())
}

/// After an option or a size, the name of a command is parsed as one more size.
fn refuse_late_command(words: &[String]) -> Done {
    let is_command = |word: &&String| <Command as clap::Subcommand>::has_subcommand(word);
    let late = |word: &String| format!("the command {} must come first", excerpt(word));
    words
        .iter()
        .find(is_command)
        .map_or(Ok(()), |word| Err(Failure::usage(late(word))))
}

fn set_colour(choice: ColorChoice) {
    let choice = match choice {
        ColorChoice::Auto => anstream::ColorChoice::Auto,
        ColorChoice::Always => anstream::ColorChoice::Always,
        ColorChoice::Never => anstream::ColorChoice::Never,
    };
    choice.write_global();
}
