//! Generating a set of levels into a folder.

use crate::{
    batch::Batch,
    editor::{
        prompt::{Finished, Prompt, SetForm},
        services::Services,
        work::{WriteSet, resolve},
    },
    format::Extras,
    generate::Recipe,
};

/// Fails with what is wrong in the form.
pub(crate) fn start(
    form: &SetForm,
    mut recipe: Recipe,
    services: &Services,
) -> Result<Prompt, String> {
    let base = &services.working_folder;
    if form.folder.trim().is_empty() {
        return Err("Name a folder.".into());
    }
    let excluded = match form.excluded.trim() {
        "" => None,
        typed => Some(
            services
                .files
                .files_in(&resolve(typed, base))
                .map_err(|_| format!("{typed} is no folder that can be read."))?,
        ),
    };
    recipe.settings.varied = form.is_varied;
    let batch = Batch {
        recipe,
        count: form.count,
        folder: services.absolute(&resolve(&form.folder, base)),
        ramp: form.ramp,
        tune_by: form.tune_by,
        name: Some(form.name.trim().to_owned()).filter(|name| !name.is_empty()),
        unique_beside: excluded.or(form.is_unique.then(Vec::new)),
        replaces: false,
        extras: Extras::default(),
    };
    let form = form.clone();
    Ok(Prompt::working("Generating a set", services, WriteSet(batch), |report| {
        Finished::Set(form, report)
    }))
}
