//! The HTML file of a game's last position.

mod target;

use crate::context::Context;
use crate::interrupt::Registration;
use damson_core::{Board, Profile, locked};
use damson_diagram::html::Page;
use damson_play::{NodeId, View};
use damson_record::SaveFile;
use damson_session::{Options, Picture};
use damson_store::{Done, Failure};
use damson_text::{Message, Worded, message};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

/// Draws in the file of `--html`, or the game's usual one.
pub(crate) struct PictureFile {
    /// The file that the user named, which serves every game.
    named: Option<PathBuf>,
    /// Each game's name and usual file.
    usual: Vec<(String, Option<String>)>,
    /// The position that was last noted, and whether the game was over.
    noted: Option<(NodeId, bool)>,
    /// It stays locked while a file is written, so that Ctrl-C waits for a whole one.
    easel: Arc<Mutex<Easel>>,
    _on_interrupt: Registration,
}

#[derive(Default)]
struct Easel {
    /// The position that is yet to be drawn, and its file.
    waiting: Option<(PathBuf, Profile, Board)>,
    /// The file that the position was drawn in, or why it was not.
    drawn: Option<Result<PathBuf, Message>>,
    /// Whether that position ends its game.
    is_over: bool,
    /// The file that shows the end of an earlier game of this run.
    finished: Option<PathBuf>,
}

impl PictureFile {
    /// Fails if the picture would be drawn over this game's record, or over anything else of value.
    pub(crate) fn new(options: &Options, context: &Context) -> Done<Self> {
        Self::check(options, context)?;
        let easel = Arc::<Mutex<Easel>>::default();
        let (shared, reporter) = (Arc::clone(&easel), context.clone());
        let draw = move || drop(locked(&shared).draw().inspect_err(|it| reporter.report(it)));
        let games = context.games();
        let abouts = games.all().iter().map(|family| family.about());
        Ok(Self {
            named: options.html.clone(),
            usual: abouts.map(|about| (about.name, about.html_file)).collect(),
            noted: None,
            easel,
            _on_interrupt: context.interrupt.before_exit(draw),
        })
    }

    fn file_of(&self, view: &View) -> Option<PathBuf> {
        let (_, usual) = self.usual.iter().find(|it| it.0 == view.profile().game)?;
        self.named.clone().or(usual.as_ref().map(PathBuf::from))
    }

    fn check(options: &Options, context: &Context) -> Done {
        let usual = context.family.about().html_file.map(PathBuf::from);
        let picture = options.html.clone().or(usual).map(SaveFile::new);
        let mut records = options.save.iter().chain(options.resume.iter().flatten());
        if let Some(path) = records.find(|path| picture.as_ref().is_some_and(|it| it.is_at(path))) {
            let cause = message!("picture-is-record", path);
            return Err(Failure::usage(cause));
        }
        if let Some(path) = &options.html
            && let Some(cause) = target::objection(path)
        {
            return Err(Failure::Failed(message!("picture-refused", path, cause)));
        }
        Ok(())
    }
}

impl Picture for PictureFile {
    fn follow(&mut self, view: &View) {
        let (Some(file), false) = (self.file_of(view), view.is_analysing) else {
            return;
        };
        if self.noted.replace(view.progress()) == Some(view.progress()) {
            return;
        }
        let mut easel = locked(&self.easel);
        let is_spared = !has_begun(view) && easel.finished.as_ref() == Some(&file);
        let picture = || (file, view.profile().clone(), view.game.board().clone());
        (easel.waiting, easel.drawn) = ((!is_spared).then(picture), None);
        easel.is_over = view.outcome.is_some();
        if easel.is_over {
            let _ = easel.draw();
        }
    }

    fn forget(&mut self) {
        let mut easel = locked(&self.easel);
        if let (Some(Ok(file)), true) = (easel.drawn.take(), easel.is_over) {
            easel.finished = Some(file);
        }
        self.noted = None;
    }

    fn draw(&self) -> Done {
        locked(&self.easel).draw()
    }

    fn drawn(&self) -> Option<Result<PathBuf, Message>> {
        locked(&self.easel).drawn.clone()
    }
}

impl Easel {
    fn draw(&mut self) -> Done {
        if let Some((path, profile, board)) = self.waiting.take() {
            let written = target::write(&path, |out| Page::write(out, &profile, &board));
            let failed = |cause| Failure::unwritable(&path, cause).message();
            self.finished
                .take_if(|file| *file == path && written.is_ok());
            self.drawn = Some(written.map_err(failed).map(|()| path));
        }
        match &self.drawn {
            Some(Err(cause)) => Err(Failure::failed(cause)),
            Some(Ok(_)) | None => Ok(()),
        }
    }
}

/// The computer's first move is no beginning while a person has yet to answer it.
fn has_begun(view: &View) -> bool {
    let unanswered = view.seating.challenger() == Some(view.game.side_to_move());
    view.outcome.is_some() || view.game.turns().len() > usize::from(unanswered)
}
