//! What each answer to a prompt does.

use std::path::Path;

use super::{edit, make};
use crate::{
    editor::{
        batch_job::BatchReport,
        files::{
            FileContext, external_changes, file_actions, opening,
            path_entry::{self, PathEntry},
            saving, sets,
        },
        import::Import,
        job::finished,
        prompt::{Answer, Form, PathPrompt, Prompt, Reply},
        services::{DialogAnswer, Purpose},
        tab::Document,
        tools::Toolbox,
    },
    maze::{Maze, Tile},
    repair::Thoroughness,
    sculpt::{reshape, stretch},
    storage::recovery::Orphan,
};

/// Whatever the user does in a dialog.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DialogEvent {
    Answer(Answer),
    FillIn(Form),
    TypePath(String),
    TakeCandidate(usize),
    SetLegend(Vec<Tile>),
}

/// The reply asks `prompt` again if it is to stay open.
pub(crate) fn handle(
    event: DialogEvent,
    prompt: Prompt,
    context: &mut FileContext<'_>,
    toolbox: &mut Toolbox,
) -> Reply {
    match (event, prompt) {
        (DialogEvent::Answer(given), prompt) => answer(given, prompt, context, toolbox),
        (DialogEvent::FillIn(form), Prompt::Form { .. }) => {
            Prompt::Form { remark: remark(&form, context.tabs.current().maze()), form }.into()
        }
        (DialogEvent::TypePath(typed), Prompt::Path(prompt)) => {
            Prompt::Path(PathPrompt { typed, error: None, ..prompt }).into()
        }
        (DialogEvent::TakeCandidate(index), Prompt::Gallery(gallery)) => {
            let Some(Some(Ok(candidate))) = gallery.candidates.get(index).map(|job| job.result())
            else {
                return Prompt::Gallery(gallery).into();
            };
            context.preferences.generator.seed = candidate.seed;
            context.tabs.apply(candidate.output.clone());
            Reply::Done
        }
        (DialogEvent::SetLegend(legend), Prompt::Import(old))
            if legend.len() == old.legend.len() =>
        {
            Prompt::Import(Import::new(old.grid, legend)).into()
        }
        (_, prompt) => prompt.into(),
    }
}

/// Takes in what other threads have done for `prompt`. The reply is as for [`handle`].
pub(crate) fn poll(mut prompt: Prompt, context: &mut FileContext<'_>) -> Reply {
    match &mut prompt {
        Prompt::Gallery(gallery) => gallery.poll(context.services),
        Prompt::Working(batch_job) => {
            if let Some(result) = batch_job.job.take() {
                if batch_job.folder.is_dir()
                    && context
                        .open_files
                        .folder
                        .as_ref()
                        .is_none_or(|shown| shown.path() != batch_job.folder)
                {
                    context.open_files.show_folder(&batch_job.folder);
                    context.open_files.set_view_open(true);
                }
                return match result {
                    Ok(BatchReport { summary, remarks }) if remarks.is_empty() => {
                        context.tabs.current_mut().say(summary);
                        Reply::Done
                    }
                    Ok(BatchReport { summary, remarks }) => {
                        Prompt::message(summary.trim_end_matches('.'), remarks.join("\n")).into()
                    }
                    Err(why) => Prompt::message(batch_job.title, why).into(),
                };
            }
        }
        Prompt::Path(asked) => match finished(&mut asked.dialog) {
            Some(Ok(DialogAnswer::Chosen(path))) => {
                return use_path(asked, &path, PathEntry::BySystemDialog, context);
            }
            Some(Ok(DialogAnswer::Cancelled)) => return Reply::Done,
            Some(Ok(DialogAnswer::Unanswered)) => {
                context
                    .tabs
                    .current_mut()
                    .say("No file was chosen. The File menu also opens and saves by a typed path.");
                return Reply::Done;
            }
            Some(Err(why)) => asked.error = Some(why),
            Some(Ok(DialogAnswer::Unavailable)) | None => {}
        },
        _ => {}
    }
    prompt.into()
}

fn answer(
    answer: Answer,
    prompt: Prompt,
    context: &mut FileContext<'_>,
    toolbox: &mut Toolbox,
) -> Reply {
    use Answer::{Accept, Discard, Repair};
    let (services, tab) = (context.services, context.tabs.current_mut());
    match (prompt, answer) {
        (Prompt::Unsaved { closing, .. }, Accept) => {
            return saving::save_and_close(context, closing);
        }
        (Prompt::Unsaved { closing, .. }, Discard) => {
            return saving::close_unasked(context, closing);
        }
        (Prompt::SaveWithErrors { saving, .. }, Accept) => {
            return saving::save_unless_changed(context, saving);
        }
        (Prompt::SaveWithErrors { saving, .. }, Repair) => {
            make::fix_all(tab, Thoroughness::UntilReady, Some(saving), services);
        }
        (Prompt::Overwrite { saving, changed: true }, Accept) => {
            return saving::write(context, saving);
        }
        (Prompt::Overwrite { saving, changed: false }, Accept) => {
            return saving::save_checked(context, saving);
        }
        (Prompt::ChangedOnDisk(_), Accept) => external_changes::reload(tab, &*services.disk),
        (Prompt::Recover(orphans), Accept) => opening::restore(context, orphans),
        (Prompt::Recover(orphans), Discard) => orphans.into_iter().for_each(Orphan::discard),
        (Prompt::CannotPlay(_), Repair) => {
            make::fix_all(tab, Thoroughness::UntilReady, None, services);
        }
        (Prompt::Form { form, .. }, Accept) => {
            return submit(&form, context, toolbox)
                .unwrap_or_else(|why| Prompt::Form { form, remark: Some(why) }.into());
        }
        (Prompt::Files(action, paths), Accept) => {
            return file_actions::carry_out(action, paths, context);
        }
        (Prompt::Import(import), Accept) => {
            opening::take_import(context, &import.grid, &import.legend);
        }
        (Prompt::Working(_), _) => {
            tab.say("Cancelled. The files that were done are whole, and stay.");
        }
        (Prompt::Cut { label, maze: cut, .. }, Accept) => {
            tab.edit(&label, |maze| *maze = cut);
        }
        (Prompt::Path(prompt), Accept) => {
            return match path_entry::typed_path(&prompt) {
                Ok(path) => use_path(&prompt, &path, PathEntry::ByTyping, context),
                Err(why) => Prompt::Path(PathPrompt { error: Some(why), ..prompt }).into(),
            };
        }
        (Prompt::Gallery(gallery), Accept | Answer::Back) => {
            return Prompt::Gallery(
                gallery.turned(if answer == Accept { 1 } else { -1 }, services),
            )
            .into();
        }
        _ => {}
    }
    Reply::Done
}

/// Does what a form asks for, or says what is wrong with it.
fn submit(
    form: &Form,
    context: &mut FileContext<'_>,
    toolbox: &mut Toolbox,
) -> Result<Reply, String> {
    let tab = context.tabs.current_mut();
    match *form {
        Form::New { size, solid, game } => {
            let blank = reshape::blank(size, solid, game);
            let mirror = make::settings_for(tab, context.preferences).symmetry;
            context.tabs.open(Document::untitled(blank.into())).tool_state.choose_mirror(mirror);
            *toolbox = Toolbox {
                tile: if solid { Tile::Floor } else { Tile::Wall },
                ..Toolbox::default()
            };
        }
        Form::Resize { size, stretches, anchor } => {
            let (label, resized) = if stretches {
                ("Stretch", stretch(tab.maze(), size)?)
            } else {
                ("Resize", reshape::resize(tab.maze(), size, anchor).maze)
            };
            tab.edit(label, |maze| *maze = resized);
        }
        Form::Replace { from, to } => edit::replace(from, to, tab),
        Form::Figure { kind, style } => {
            context.preferences.figure = style;
            return Ok(path_entry::ask(
                context,
                Purpose::Write(kind),
                PathEntry::BySystemDialog,
                None,
            ));
        }
        Form::Rename { ref path, ref name } => file_actions::rename(path, name, context)?,
        Form::Set(ref set) => {
            let seed = make::next_seed(context.preferences, context.services);
            let recipe =
                make::recipe(&make::settings_for(tab, context.preferences), tab.maze(), seed);
            return Ok(Prompt::Working(sets::start(set, recipe, context)?).into());
        }
    }
    Ok(Reply::Done)
}

fn remark(form: &Form, maze: &Maze) -> Option<String> {
    match *form {
        Form::Resize { size, stretches: true, .. } => stretch(maze, size).err(),
        Form::Resize { size, anchor, .. } => reshape::resize(maze, size, anchor).losses(),
        _ => None,
    }
}

fn use_path(
    prompt: &PathPrompt,
    path: &Path,
    path_entry: PathEntry,
    context: &mut FileContext<'_>,
) -> Reply {
    match prompt.question.purpose {
        Purpose::Write(kind) => saving::save_as(context, kind, path, path_entry, prompt.then),
        Purpose::Folder if !path.is_dir() => Prompt::message(
            "Cannot open the folder",
            format!("{} is not a folder.", path.display()),
        )
        .into(),
        Purpose::Open | Purpose::Folder => opening::open(context, path),
    }
}
