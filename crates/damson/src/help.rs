//! The help, for one game and in one language.

use clap::builder::{PossibleValue, Resettable, Str, StyledStr};
use clap::{Arg, Command};
use damson_core::{About, RuleSet};
use damson_native::Context;
use damson_session::{is_square, wanted_size};
use damson_text::{Language, Message, message};

/// `command`, with help that speaks of this program's game, in its language.
pub(crate) fn described(mut command: Command, context: &Context) -> Command {
    let (about, program) = (context.family.about(), &context.program);
    if context.language != Language::english() {
        command = translated(command, &context.language);
    }
    let size = if is_square(&about) {
        "SIZE"
    } else {
        "WIDTH HEIGHT"
    };
    let usage = format!("{program} {size} [OPTIONS]\n       {program} COMMAND [{size}] [OPTIONS]");
    let entry = |set: &RuleSet| format!("  {:14}{}", set.name, context.say(&set.summary));
    let sets = Message::joined(about.rule_sets.iter().map(entry), "\n");
    detailed(command, &about, context)
        .name(program)
        .about(context.say(message!("program-purpose", game = about.name)))
        .override_usage(usage)
        .after_help(context.say(message!("program-more", sets, call = example(context))))
}

/// A right call that starts a game.
pub(crate) fn example(context: &Context) -> String {
    let (program, size) = (&context.program, context.family.about().rule_sets[0].size);
    match is_square(&context.family.about()) {
        true => format!("{program} {}", size.width),
        false => format!("{program} {} {}", size.width, size.height),
    }
}

/// The English is in doc comments. A translation has `help-COMMAND` for a command's purpose, and
/// `help-COMMAND-after` for what follows its options.
fn translated(mut command: Command, language: &Language) -> Command {
    let id = format!("help-{}", command.get_name());
    if let Some(english) = command.get_about().map(StyledStr::to_string) {
        command = command.about(language.translate(&id, &english));
    }
    if let Some(english) = command.get_after_help().map(StyledStr::to_string) {
        command = command.after_help(language.translate(&format!("{id}-after"), &english));
    }
    let command = command.mut_args(|arg| translated_arg(arg, &id, language));
    command.mut_subcommands(|command| translated(command, language))
}

/// A translation has `help-COMMAND-ARG`, `help-COMMAND-ARG-VALUE` and `help-heading-HEADING`. The
/// help of a value cannot be replaced, so it is hidden, and said with that of its argument.
fn translated_arg(arg: Arg, command: &str, language: &Language) -> Arg {
    let name = arg.get_long().unwrap_or(arg.get_id().as_str());
    let id = format!("{command}-{name}");
    let value_line = |value: &PossibleValue| {
        let (name, english) = (value.get_name(), value.get_help()?.to_string());
        let words = language.translate(&format!("{id}-{name}"), &english);
        Some(format!("\n- {name}: {words}"))
    };
    let values = String::from_iter(arg.get_possible_values().iter().filter_map(value_line));
    let heading = |it: &str| language.translate(&format!("help-heading-{}", it.to_lowercase()), it);
    let heading = arg.get_help_heading().map(heading).map(Str::from);
    let english = arg.get_help().map(StyledStr::to_string).unwrap_or_default();
    let arg = arg.help(language.translate(&id, &english) + &values);
    let arg = arg.help_heading(Resettable::from(heading));
    arg.hide_possible_values(!values.is_empty())
}

/// `command`, with the help of each argument completed by what the game says of it.
fn detailed(command: Command, about: &About, context: &Context) -> Command {
    let complete = |arg: Arg| match detail(about, arg.get_id().as_str()).zip(arg.get_help()) {
        Some((detail, help)) => {
            let help = help.to_string();
            arg.help(context.say(message!("option-detail", help, detail)))
        }
        None => arg,
    };
    let command = command.mut_args(complete);
    command.mut_subcommands(|command| detailed(command, about, context))
}

fn detail(about: &About, argument: &str) -> Option<Message> {
    let switches = about.rule_sets[0].switches.iter().map(|it| it.name);
    let usual_file = |file| message!("option-usual-file", file);
    match argument {
        "size" => Some(wanted_size(about)),
        "position" => about.position_form.clone(),
        "html" => about.html_file.as_ref().map(usual_file),
        "with" if switches.len() > 0 => Some(Message::joined(switches, ", ")),
        _ => None,
    }
}
