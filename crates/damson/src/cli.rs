//! The command line as a whole.

use crate::commands::Command;
use crate::play_args::PlayArgs;
use crate::{help, language_option};
use clap::error::{ContextKind, ErrorKind};
use clap::{ColorChoice, CommandFactory, FromArgMatches, Subcommand};
use damson_engine::LevelError;
use damson_native::Context;
use damson_play::TimeControlError;
use damson_record::UnknownEncoding;
use damson_store::{Done, Failure};
use damson_text::{Message, Worded, message};
use std::error::Error;
use std::ffi::OsString;

#[derive(clap::Parser)]
#[command(
    name = "play",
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

    /// The language to speak, by its tag; the default is en
    #[arg(long, value_name = "TAG", global = true)]
    lang: Option<String>,
}

/// Does what the process's arguments ask. A wrong call is answered with a right one.
pub(crate) fn run(context: &Context) -> Done {
    // On Windows it is the program that expands `*.pdn`.
    let args = language_option::skip_leading(wild::args_os());
    let text = |arg: &OsString| arg.to_string_lossy().into_owned();
    let words = Vec::from_iter(args.iter().skip(1).map(text));
    obey(&args, &words, context).map_err(|failure| {
        let (Failure::Usage(cause), program) = (&failure, &context.program) else {
            return failure;
        };
        let call = words.iter().find_map(|word| Command::example(word));
        let call = call.map_or_else(|| help::example(context), |it| format!("{program} {it}"));
        Failure::usage(message!("call-wrong", cause, call, program))
    })
}

fn obey(args: &[OsString], words: &[String], context: &Context) -> Done {
    language_option::chosen()?;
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

/// The arguments and commands.
fn definition(context: &Context) -> clap::Command {
    help::described(Cli::command(), context)
}

fn wrong_call(error: &clap::Error, words: &[String]) -> Failure {
    let starts_right = words.first().is_some_and(|it| Command::has_subcommand(it));
    if !starts_right
        && error.kind() == ErrorKind::UnknownArgument
        && let Err(late) = refuse_late_command(words)
    {
        return late;
    }
    let english = error.render().to_string();
    let mut parts = english.split("\nFor more information");
    let cause = parts.next().unwrap_or_default().trim_end();
    Failure::usage(wrong_value(error).unwrap_or(cause.trim_start_matches("error: ").message()))
}

/// What is wrong, if a parser of our own has refused a value.
fn wrong_value(error: &clap::Error) -> Option<Message> {
    fn own<T: Error + Worded + 'static>(error: &clap::Error) -> Option<Message> {
        error.source()?.downcast_ref().map(T::message)
    }
    let cause = own::<Message>(error)
        .or(own::<LevelError>(error))
        .or(own::<TimeControlError>(error))
        .or(own::<UnknownEncoding>(error))?;
    let option = error.get(ContextKind::InvalidArg)?.to_string();
    let value = error.get(ContextKind::InvalidValue)?.to_string();
    Some(message!("call-wrong-value", value, option, cause))
}

/// After an option or a size, the name of a command is parsed as one more size.
fn refuse_late_command(words: &[String]) -> Done {
    match words.iter().find(|word| Command::has_subcommand(word)) {
        Some(name) => Err(Failure::usage(message!("call-late-command", name))),
        None => Ok(()),
    }
}

fn set_colour(choice: ColorChoice) {
    let choice = match choice {
        ColorChoice::Auto => anstream::ColorChoice::Auto,
        ColorChoice::Always => anstream::ColorChoice::Always,
        ColorChoice::Never => anstream::ColorChoice::Never,
    };
    choice.write_global();
}
