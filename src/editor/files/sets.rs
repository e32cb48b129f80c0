//! Generating a set of levels into a folder.

use super::{open_files::FileContext, typed::resolve};
use crate::{
    batch::{Batch, BatchError},
    editor::{
        batch_job::{BatchJob, BatchReport},
        prompt::SetForm,
    },
    generate::Recipe,
    maze::counted,
    storage::{
        FileSystem, {self},
    },
};

/// Fails with what is wrong in the form.
pub(crate) fn start(
    form: &SetForm,
    recipe: Recipe,
    context: &FileContext<'_>,
) -> Result<BatchJob, String> {
    let base = &context.services.working_folder;
    if form.folder.trim().is_empty() {
        return Err("Name a folder.".into());
    }
    let excluded = match form.excluded.trim() {
        "" => None,
        typed => Some(
            storage::Disk
                .files_in(&resolve(typed, base))
                .map_err(|_| format!("{typed} is no folder that can be read."))?,
        ),
    };
    let batch = Batch {
        recipe,
        count: form.count,
        folder: context.services.absolute(&resolve(&form.folder, base)),
        ramp: form.ramp,
        unique_beside: excluded.or(form.is_unique.then(Vec::new)),
        replaces: false,
        lowercase_header: false,
    };
    Ok(BatchJob::start(
        "Generating a set",
        batch.folder.clone(),
        context.services,
        move |progress| {
            let output = batch.write(&storage::Disk, progress).map_err(|why| match why {
                BatchError::Exists(_) => {
                    format!("Nothing was written, because {why}. Choose another seed or folder.")
                }
                BatchError::Other(why) => format!("The set was not finished: {why}."),
            })?;
            let remarks = [
                batch.shortage(&output).map(|why| format!("The layouts ran out: {why}.")),
                (output.repeats() > 0)
                    .then(|| format!("{} of them repeat the walls of another.", output.repeats())),
                (output.off_target > 0).then(|| {
                    format!(
                        "Ghosts alone could not bring {} to the difficulty.",
                        counted(output.off_target, "level")
                    )
                }),
                output
                    .is_too_large
                    .then(|| "At this size there are too many junctions for the game.".into()),
            ];
            let summary = format!(
                "Wrote {}, from seed {}.",
                counted(output.written, "level"),
                batch.recipe.settings.seed
            );
            Ok(BatchReport { summary, remarks: remarks.into_iter().flatten().collect() })
        },
    ))
}
