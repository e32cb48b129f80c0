//! Carries out the user's answer to a prompt.

use std::path::PathBuf;

use super::{forms, make};
use crate::{
    editor::{
        files::{
            OpenFiles, exporting, external_changes, file_actions, links, opening, path_entry,
            saving,
        },
        halves::MirroredHalf,
        import::Import,
        preferences::Preferences,
        prompt::{
            Answer::{self, Accept, Discard, Repair},
            Finished, Form, PathEntry, PathPrompt, Prompt, Reply, Request, Saving,
        },
        services::{DialogAnswer, Purpose, Services},
        tabs::Tabs,
        work::{Aid, BatchReport, ExportChoices, Pasted},
    },
    format::import::Grids,
    maze::{CellSet, Dir, Symmetry, Tile},
    repair::Thoroughness,
};

/// Whatever the user does in a dialog.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DialogEvent {
    Answer(Answer),
    FillIn(Form),
    TypePath(String),
    ChooseExport(ExportChoices),
    KeepHalf(Dir),
    TakeCandidate(usize),
    SetLegend(Vec<Tile>),
    /// Chooses another of the grids that a text holds.
    ChooseGrid(usize),
}

/// Routes each answer to the part that it is for. A reply asks the prompt again if it is to stay open.
pub(crate) struct Answers<'a> {
    pub(crate) tabs: &'a mut Tabs,
    pub(crate) open_files: &'a mut OpenFiles,
    pub(crate) preferences: &'a mut Preferences,
    pub(crate) services: &'a Services,
}

impl Answers<'_> {
    pub(crate) fn handle(self, event: DialogEvent, prompt: Prompt) -> Reply {
        match (event, prompt) {
            (DialogEvent::Answer(given), prompt) => self.answer(given, prompt),
            (DialogEvent::FillIn(form), Prompt::Form { .. }) => {
                Prompt::Form { remark: forms::remark(&form, self.tabs.current().maze()), form }
                    .into()
            }
            (DialogEvent::TypePath(typed), Prompt::Path(prompt)) => {
                let typed = path_entry::field_text(typed, &prompt.question);
                Prompt::Path(PathPrompt { typed, error: None, ..prompt }).into()
            }
            (DialogEvent::ChooseExport(choices), Prompt::Export(dialog)) => {
                Prompt::Export(dialog.choosing(choices, self.services)).into()
            }
            (DialogEvent::KeepHalf(side), Prompt::Symmetric(_)) => {
                Prompt::Symmetric(MirroredHalf::of(self.tabs.current().maze(), side)).into()
            }
            (DialogEvent::TakeCandidate(index), Prompt::Explore(explore)) => {
                let Some(candidate) = explore.candidate(index) else {
                    return Prompt::Explore(explore).into();
                };
                let level = candidate.level.clone();
                self.tabs.current_mut().last_map = Some(explore.paused());
                self.tabs.apply(level);
                Reply::Done
            }
            (DialogEvent::SetLegend(legend), Prompt::Import(old))
                if legend.len() == old.legend.len() =>
            {
                Prompt::Import(Import::new(old.grids, legend)).into()
            }
            (DialogEvent::ChooseGrid(chosen), Prompt::Import(old))
                if chosen < old.grids.all.len() =>
            {
                Prompt::Import(Import::guessed(Grids { chosen, ..old.grids })).into()
            }
            (_, prompt) => prompt.into(),
        }
    }

    /// Takes in what jobs have done for `prompt`.
    pub(crate) fn poll(self, mut prompt: Prompt) -> Reply {
        if let Prompt::Delivering(saving, encoded) = prompt {
            return saving::await_delivery(saving, encoded, self.tabs, self.services);
        }
        match &mut prompt {
            Prompt::Explore(explore) => explore.poll(self.services),
            Prompt::Export(dialog) => dialog.poll(),
            Prompt::Working(title, job) => match job.take() {
                Some(Ok(finished)) => return self.go_on(finished),
                Some(Err(why)) => return Prompt::message(*title, why).into(),
                None => {}
            },
            _ => {}
        }
        prompt.into()
    }

    fn go_on(self, finished: Finished) -> Reply {
        let Self { tabs, open_files, services, .. } = self;
        match finished {
            Finished::Set(form, Err(why)) => {
                return Prompt::Form { form: Form::Set(form), remark: Some(why) }.into();
            }
            Finished::Batch(report) | Finished::Set(_, Ok(report)) => {
                let BatchReport { folder, summary, remarks } = report;
                if open_files.folder.as_ref().is_none_or(|shown| shown.path() != folder) {
                    open_files.show_folder(&folder);
                    open_files.set_view_open(true);
                }
                if !remarks.is_empty() {
                    return Prompt::message(summary.trim_end_matches('.'), remarks.join("\n"))
                        .into();
                }
                tabs.current_mut().say(summary);
            }
            Finished::Export(saving, encoded) => {
                return saving::write(saving, encoded, tabs, services);
            }
            Finished::RepairToSave(target, result) => {
                if let Ok(output) = result {
                    tabs.apply(output);
                }
                return saving::save(target, tabs, services);
            }
            Finished::Import(path, Err(error)) => {
                return opening::refuse(&path, &error.into(), services);
            }
            Finished::Import(_, Ok(grid)) | Finished::Paste(Pasted::Foreign(grid)) => {
                open_files.set_view_open(false);
                return opening::import(grid, tabs);
            }
            Finished::Copy(what, Ok((text, remarks))) => {
                tabs.current_mut().say(format!("Copied {what}. {}", remarks.join(" ")).trim_end());
                return Reply::Request(Request::Copy(String::from_utf8_lossy(&text).into()));
            }
            Finished::Copy(_, Err(why)) => {
                tabs.current_mut().say(format!("Nothing was copied, because {why}."));
            }
            Finished::Paste(Pasted::Link(link)) => {
                open_files.set_view_open(false);
                return links::open(link, tabs, services);
            }
            Finished::Paste(_) if open_files.is_view_open() => {}
            Finished::Paste(Pasted::Cells(cells)) => {
                return Reply::Paste(cells);
            }
            Finished::Paste(Pasted::Nothing(error)) => {
                tabs.current_mut()
                    .say(format!("The clipboard does not hold rows of codes: {error}."));
            }
        }
        Reply::Done
    }

    pub(crate) fn take_dialog_answer(self, answer: DialogAnswer, prompt: PathPrompt) -> Reply {
        match answer {
            DialogAnswer::Chosen(path) => {
                return self.use_path(prompt, path, PathEntry::BySystemDialog);
            }
            DialogAnswer::Unavailable => return path_entry::without_dialog(prompt, None),
            DialogAnswer::Unnamed(folder) => {
                return path_entry::without_dialog(prompt, Some(folder));
            }
            DialogAnswer::Cancelled => {}
            DialogAnswer::Unanswered => {
                self.tabs
                    .current_mut()
                    .say("No file was chosen. Ctrl+L opens by a typed path, and Ctrl+Shift+L saves by one.");
            }
        }
        Reply::Done
    }

    fn answer(self, answer: Answer, prompt: Prompt) -> Reply {
        let services = self.services;
        let tabs = &mut *self.tabs;
        match (prompt, answer) {
            (Prompt::Unsaved { closing, .. }, Accept) => {
                return saving::save_and_close(closing, tabs, services);
            }
            (Prompt::Unsaved { closing, .. } | Prompt::UnsavedLocks { closing, .. }, Discard) => {
                return saving::close_unasked(closing, tabs);
            }
            (Prompt::SaveWithErrors { target, .. }, Accept) => {
                return saving::save_unchecked(target, tabs, services);
            }
            (Prompt::SaveWithErrors { target, .. }, Repair) => {
                return saving::repair_and_save(target, tabs.current().maze().clone(), services);
            }
            (Prompt::Overwrite { saving, .. }, Accept) => {
                return saving::save_unless_stray(saving, tabs, services);
            }
            (Prompt::Stray(saving), Accept) => {
                return saving::encode_and_write(saving, tabs, services);
            }
            (Prompt::ChangedOnDisk(_), Accept) => {
                external_changes::reload(tabs.current_mut(), &*services.files);
            }
            (Prompt::Export(dialog), Accept) => {
                return exporting::accept(dialog, self.preferences, services);
            }
            (Prompt::UnreadLocks, Accept) => {
                tabs.current_mut().edit("Unlock all", |maze| maze.locks = CellSet::default());
            }
            (Prompt::Recover(orphans), Accept) => {
                opening::restore(orphans, tabs, self.open_files, services);
            }
            (Prompt::Recover(orphans), Discard) => {
                for orphan in orphans {
                    orphan.claim.remove(&*services.files);
                }
            }
            (Prompt::CannotPlay(_), Repair) => make::start(
                |maze| Aid::FixAll(maze, Thoroughness::UntilReady),
                tabs.current_mut(),
                services,
            ),
            (Prompt::Form { form, .. }, Accept) => {
                return forms::submit(&form, tabs, self.open_files, self.preferences, services)
                    .unwrap_or_else(|why| Prompt::Form { form, remark: Some(why) }.into());
            }
            (Prompt::Files(action, paths), Accept) => {
                return file_actions::carry_out(action, paths, services);
            }
            (Prompt::Import(import), Accept) => {
                opening::take_import(import.grids.chosen(), &import.legend, tabs);
            }
            (Prompt::Working(..), _) => {
                tabs.current_mut().say("Cancelled. The files that were already written are complete, and have been kept.");
            }
            (Prompt::Cut { label, maze: cut, .. }, Accept) => {
                _ = tabs.current_mut().edit(&label, |maze| *maze = cut);
            }
            (Prompt::Symmetric(half), Accept) => {
                tabs.current_mut().edit_with("Make symmetric", |context| {
                    context.tool_state.settings.symmetry = Symmetry::of(&half.maze.grid);
                    *context.draft.extend() = half.maze;
                });
            }
            (Prompt::Path(prompt), Accept) => {
                return match path_entry::typed_path(&prompt, services) {
                    Ok(path) => self.use_path(prompt, path, PathEntry::ByTyping),
                    Err(why) => Prompt::Path(PathPrompt { error: Some(why), ..prompt }).into(),
                };
            }
            (Prompt::Explore(explore), Answer::Show(region)) => {
                return Prompt::Explore(explore.showing(region)).into();
            }
            (Prompt::Explore(explore), _) => tabs.current_mut().last_map = Some(explore.paused()),
            _ => {}
        }
        Reply::Done
    }

    fn use_path(self, prompt: PathPrompt, path: PathBuf, path_entry: PathEntry) -> Reply {
        match prompt.question.purpose {
            Purpose::Write(kind) => {
                let saving = Saving { path, kind, writing: prompt.writing };
                saving::save_as(saving, path_entry, self.tabs, self.services)
            }
            Purpose::Folder if !self.services.files.is_folder(&path) => Prompt::message(
                "Cannot open the folder",
                format!("{} is not a folder.", path.display()),
            )
            .into(),
            Purpose::Open | Purpose::Folder => {
                opening::open(&path, self.tabs, self.open_files, self.services)
            }
        }
    }
}
