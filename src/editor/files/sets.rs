//! Generating a set of levels into a folder.

use super::{shelf::Filing, typed::resolve};
use crate::{
    editor::{
        chore::{Chore, ChoreReport},
        prompt::SetForm,
    },
    generate::Recipe,
    maze::counted,
    storage::{
        self,
        batch::{Batch, BatchError},
    },
};

/// Fails with what is wrong in the form.
pub(crate) fn start(form: &SetForm, recipe: Recipe, filing: &Filing<'_>) -> Result<Chore, String> {
    let base = &filing.services.working_folder;
    if form.folder.trim().is_empty() {
        return Err("Name a folder.".into());
    }
    let excluded = match form.excluded.trim() {
        "" => None,
        typed => Some(
            storage::files_in(&resolve(typed, base))
                .map_err(|_| format!("{typed} is no folder that can be read."))?,
        ),
    };
    let batch = Batch {
        recipe,
        count: form.count,
        folder: filing.services.absolute(&resolve(&form.folder, base)),
        ramp: form.ramp,
        unique_beside: excluded.or(form.is_unique.then(Vec::new)),
        replaces: false,
        lowercase_header: false,
    };
    Ok(Chore::start(
        "Generating a set",
        batch.folder.clone(),
        batch.steps(),
        filing.services,
        move |cancelled, on_step| {
            let made = batch.write(cancelled, on_step).map_err(|why| match why {
                BatchError::Exists(_) => {
                    format!("Nothing was written, because {why}. Choose another seed or folder.")
                }
                BatchError::Other(why) => format!("The set was not finished: {why}."),
            })?;
            let remarks = [
                batch.shortage(&made).map(|why| format!("The layouts ran out: {why}.")),
                (made.repeats() > 0)
                    .then(|| format!("{} of them repeat the walls of another.", made.repeats())),
                (made.off_target > 0).then(|| {
                    format!(
                        "Ghosts alone could not bring {} to the difficulty.",
                        counted(made.off_target, "level")
                    )
                }),
                made.is_too_large
                    .then(|| "At this size there are too many junctions for the game.".into()),
            ];
            let summary = format!(
                "Wrote {}, from seed {}.",
                counted(made.written, "level"),
                batch.recipe.settings.seed
            );
            Ok(ChoreReport { summary, remarks: remarks.into_iter().flatten().collect() })
        },
    ))
}
