//! Generating a set of levels into a folder.

use super::path_entry::resolve;
use crate::{
    batch::{Batch, Ramp},
    editor::{
        prompt::{Finished, Prompt, SetForm},
        services::Services,
        work::WriteSet,
    },
    format::Extras,
    generate::{Recipe, Style},
    rating::TuneBy,
};

/// Dense, straight levels are easy, and sparse, winding ones are hard. These are the difficulties, the
/// junctions and the bends at the two ends of what is in reach.
const EASIEST: [f64; 3] = [20.0, 15.0, 5.5];
const HARDEST: [f64; 3] = [70.0, 9.0, 14.0];

/// The junctions and the bends that suit levels of these difficulties.
fn aims_for(difficulties: Ramp) -> [Option<Ramp>; 2] {
    let share =
        |difficulty: f64| ((difficulty - EASIEST[0]) / (HARDEST[0] - EASIEST[0])).clamp(0.0, 1.0);
    [1, 2].map(|figure| {
        let aim =
            |difficulty| EASIEST[figure] + share(difficulty) * (HARDEST[figure] - EASIEST[figure]);
        Some(Ramp(aim(difficulties.0), aim(difficulties.1)))
    })
}

/// Starts generating a set, or says what is wrong in the form.
pub(crate) fn start(
    form: &SetForm,
    mut recipe: Recipe,
    services: &Services,
) -> Result<Prompt, String> {
    let base = &services.working_folder;
    if form.folder.trim().is_empty() {
        return Err("Name a folder.".into());
    }
    let folder = services.absolute(&resolve(&form.folder, base));
    services.check_listed(&folder)?;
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
    let has_own_look = form.tune_by != TuneBy::Both || recipe.settings.style == Style::Thin;
    let batch = Batch {
        aims: form.ramp.filter(|_| !has_own_look).map_or([None; 2], aims_for),
        recipe,
        count: form.count,
        folder,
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
