//! The `generate` subcommand, which makes one level or a set.

use std::path::{Path, PathBuf};

use super::{
    Failure, Status,
    bar::Bar,
    files_of,
    legend::{LegendOptions, NO_LEGEND},
    load,
    output::{self, Output},
    read, tell, tell_if_misnamed, tune,
};
use crate::{
    analysis::{MAX_NODES, Survey},
    batch::{Batch, BatchError, BatchTotals, Ramp, make_level},
    format::{Extras, MazeFile},
    generate::{Aim, AimError, Algorithm, Basis, Keep, Outline, Recipe, Settings, Style},
    maze::{GameKind, Maze, Random, Size, Speed, Symmetry, counted},
    progress::Progress,
    rating::TuneBy,
    storage::{Disk, FileSystem, Kind},
};

#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command line")]
#[derive(clap::Args)]
pub(crate) struct GenerateOptions {
    /// How the first tree of corridors is carved, which also sets the usual aims [default: dfs]
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// Junctions to aim at for each 100 open cells, from about 8 to 16, or a range for a batch
    #[arg(long, value_name = "N or N..N", value_parser = aims, conflicts_with = "loops")]
    junctions: Option<Ramp>,
    /// Bends to aim at for each 100 open cells, from about 5 to 17, or a range for a batch
    #[arg(long, value_name = "N or N..N", value_parser = aims, conflicts_with = "loops")]
    bends: Option<Ramp>,
    /// Take the size, outline, symmetry, style, aims, tunnels and ghosts from this maze. Other flags override them
    #[arg(long, value_name = "FILE")]
    like: Option<PathBuf>,
    /// Thick islands of wall (from 19x19) or walls one cell thick (from 11x11) [default: arcade]
    #[arg(long)]
    style: Option<Style>,
    /// Width and height, up to 1024 each [default: 28x31]
    #[arg(long)]
    size: Option<Size>,
    /// The shape to fill: rectangle, round, diamond, cross, heart, or what the floor of a file encloses, which gives the size too
    #[arg(long, value_name = "SHAPE or FILE", conflicts_with = "around")]
    outline: Option<PathBuf>,
    /// Grow the level round the corridors of this maze, which gives the size too
    #[arg(long, value_name = "SKETCH", conflicts_with_all = ["size", "keep_dead_ends"])]
    around: Option<PathBuf>,
    /// What the sketch is drawn in: corridors in solid wall, or shapes of wall on open floor
    #[arg(long, requires = "around", default_value = "corridors")]
    keep: Keep,
    /// The same seed gives the same level. Without one, a seed is picked and reported
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The symmetry of the corridors [default: left-right]
    #[arg(long)]
    symmetry: Option<Symmetry>,
    /// Let the seed also choose the corridor lines, the house, the start and the power pills' places
    #[arg(long, conflicts_with = "around")]
    varied: bool,
    /// Thin style: the percentage of the remaining walls to open [default: 10; 0 with dead ends]
    #[arg(long, value_name = "0..100", value_parser = clap::value_parser!(u8).range(..=100))]
    loops: Option<u8>,
    /// Thin style: a textbook maze. The game usually crashes on these
    #[arg(long)]
    keep_dead_ends: bool,
    /// The number of tunnels; 0 gives a solid border [default: 1 or 2, by the seed]
    #[arg(long, value_name = "N")]
    tunnels: Option<usize>,
    /// The number of ghosts, up to 256 [default: 4, or as many as --speeds has]
    #[arg(long, value_name = "N")]
    ghosts: Option<usize>,
    /// The ghosts' speeds, repeated if there are more ghosts [default: 0.85,0.80,0.80,0.70]
    #[arg(long, value_name = "S,S…", value_delimiter = ',', value_parser = speed)]
    speeds: Vec<Speed>,
    /// Tune to this difficulty, or to ones that rise evenly over a batch
    #[arg(long, value_name = "D or D..D", value_parser = ramp)]
    difficulty: Option<Ramp>,
    /// What --difficulty changes
    #[arg(long, default_value = "ghosts", requires = "difficulty")]
    by: TuneBy,
    /// Name a batch's files `NAME_01.maze` and so on, and not by their seeds
    #[arg(long, requires = "count")]
    name: Option<String>,
    /// Write this many levels into the folder that -o names, with seeds running up from --seed
    #[arg(long, value_name = "N", requires = "output", value_parser = clap::value_parser!(u64).range(1..=MAX_COUNT))]
    count: Option<u64>,
    /// Skip the seeds whose walls repeat an earlier level's, or its mirror image
    #[arg(long, requires = "count")]
    unique: bool,
    /// Also skip those that repeat this maze, or any in this folder. It implies --unique
    #[arg(long, value_name = "PATH", requires = "count")]
    exclude: Vec<PathBuf>,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE or FOLDER")]
    output: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// Write the header in lower case, as the wiki prints it. The game crashes on that
    #[arg(long)]
    lowercase_header: bool,
    #[command(flatten)]
    legend: LegendOptions,
}

const MAX_COUNT: u64 = 10_000_000;

fn speed(text: &str) -> Result<Speed, &'static str> {
    text.parse()
        .ok()
        .filter(Speed::moves)
        .ok_or("a speed is a number above 0 with a decimal point, such as 0.85")
}

fn aims(text: &str) -> Result<Ramp, AimError> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    Ok(Ramp(first.parse::<Aim>()?.value(), last.parse::<Aim>()?.value()))
}

fn ramp(text: &str) -> Result<Ramp, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    Ok(Ramp(tune::difficulty(first)?, tune::difficulty(last)?))
}

/// The settings that the flags give, on top of those of the `model` maze if there is one.
fn settings_from(options: &GenerateOptions, model: Option<&Maze>) -> Result<Settings, Failure> {
    let outline = options.outline()?;
    let mut usual = model.map_or_else(Settings::default, Settings::like);
    let style = options.style.unwrap_or(usual.style);
    if style != usual.style || options.loops.is_some() {
        // The figures of one style are out of the other's reach, and a share of loops replaces the aims.
        usual = usual.with_aims([None; 2]);
    }
    let first = |ramp: Option<Ramp>| ramp.map(|ramp| Aim::nearest(ramp.0));
    let mut settings = Settings {
        style,
        algorithm: options.algorithm.unwrap_or(usual.algorithm),
        symmetry: options.symmetry.unwrap_or(usual.symmetry),
        size: options.size.or(outline.as_ref().and_then(Outline::own_size)).unwrap_or(usual.size),
        outline: outline.unwrap_or(usual.outline),
        seed: options.seed.unwrap_or_else(Random::fresh_seed),
        junctions: first(options.junctions).or(usual.junctions),
        bends: first(options.bends).or(usual.bends),
        loops: options.loops,
        keep_dead_ends: options.keep_dead_ends,
        tunnels: options.tunnels.or(usual.tunnels),
        ghosts: options.ghost_count().unwrap_or(usual.ghosts),
        varied: options.varied,
    };
    if options.tunnels.is_none() && settings.validate().is_err() {
        // The model's tunnels may not suit another size or symmetry.
        settings.tunnels = None;
    }
    Ok(settings)
}

impl GenerateOptions {
    fn outline(&self) -> Result<Option<Outline>, Failure> {
        let given = self.outline.as_deref();
        let named = Outline::NAMED.into_iter().find(|shape| shape.name().map(Path::new) == given);
        let Some(path) = given.filter(|_| named.is_none()) else {
            return if self.legend.is_given() { Err(Failure(NO_LEGEND.into())) } else { Ok(named) };
        };
        let (file, _) = self.legend.read(path).map_err(|Failure(why)| {
            let hint = if Disk.exists(path) {
                ""
            } else {
                "; the shapes are rectangle, round, diamond, cross and heart"
            };
            Failure(why + hint)
        })?;
        Ok(Some(Outline::of(&file.maze)))
    }

    fn ghost_count(&self) -> Option<usize> {
        self.ghosts.or(Some(self.speeds.len()).filter(|&count| count > 0))
    }
}

pub(super) fn run(options: &GenerateOptions) -> Result<Status, Failure> {
    let sketch = options.around.as_deref().map(read).transpose()?;
    let mut extras = Extras::default();
    extras.lowercase_header = options.lowercase_header;
    extras.notes.extend(sketch.iter().flat_map(|file| file.extras.notes.clone()));
    let mut sketch = sketch.map(|file| file.maze);
    // Nothing is written to the model, so its locks do not matter.
    let model = options.like.as_deref().map(load).transpose()?;
    let is_like_capture = model.as_ref().is_some_and(|model| model.maze.is_capture());
    let model = model.map(|model| model.into_framework().maze);
    let mut settings = settings_from(options, model.as_ref())?;
    if let Some(sketch) = &sketch {
        (settings.size, settings.outline) = (sketch.grid.size(), Outline::Rectangle);
    }
    settings.validate()?;
    if let Some((sketch, count)) = sketch.as_mut().zip(options.ghost_count()) {
        sketch.set_ghost_count(count, &Survey::of(sketch).reach);
    }
    if options.seed.is_none() {
        tell(format_args!("seed: {}", settings.seed));
    }
    if settings.keep_dead_ends {
        tell("note: the game usually crashes on a maze with dead ends");
    }
    let output = &Output::new(options.output.as_deref().unwrap_or(Path::new("-")), options.force);
    let basis = match sketch {
        Some(sketch) => Basis::Sketch(sketch, options.keep),
        None if is_like_capture && !Kind::Maze.is_ending_of(output.path) => Basis::Capture,
        None => Basis::Nothing(GameKind::Framework),
    };
    let speeds = model
        .filter(|_| options.speeds.is_empty())
        .map_or_else(|| options.speeds.clone(), |model| model.speeds);
    let recipe = Recipe { settings, speeds, basis };
    let (outcome, mut status) = if options.count.is_some() || names_a_folder(output.path) {
        write_batch(options, recipe, extras, output)?
    } else {
        (write_level(options, &recipe, extras, output)?, Status::Fine)
    };
    for note in &outcome.notes {
        tell(format_args!("note: {note}"));
    }
    if outcome.is_too_large {
        tell(format_args!(
            "note: at this size there are more than {MAX_NODES} bends and junctions, so the game crashes at start"
        ));
    }
    if let Some(why) = outcome.missed_aims() {
        tell(format_args!("note: {why}"));
        // The figures of a model are only a guide.
        if options.junctions.or(options.bends).is_some() {
            status = Status::Problems;
        }
    }
    if outcome.off_target > 0 {
        tell(format_args!(
            "note: {} could not bring {} to the difficulty; they are as near as they get",
            options.by.means(),
            counted(outcome.off_target, "level")
        ));
        return Ok(Status::Problems);
    }
    Ok(status)
}

fn names_a_folder(path: &Path) -> bool {
    Disk.is_folder(path) || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn failure(error: BatchError) -> Failure {
    match error {
        BatchError::Exists(path) => output::exists(&path),
        BatchError::Other(why) => Failure(why),
    }
}

fn write_level(
    options: &GenerateOptions,
    recipe: &Recipe,
    extras: Extras,
    output: &Output<'_>,
) -> Result<BatchTotals, Failure> {
    if output.is_taken() {
        return Err(output::exists(output.path));
    }
    for (ramp, figures) in [
        (options.difficulty, "difficulties"),
        (options.junctions, "junctions"),
        (options.bends, "bends"),
    ] {
        if ramp.is_some_and(|Ramp(first, last)| first.total_cmp(&last).is_ne()) {
            return Err(Failure(format!("a range of {figures} needs --count")));
        }
    }
    let difficulty = options.difficulty.map(|ramp| (ramp.0, options.by));
    let (maze, outcome) = make_level(recipe, recipe.settings.seed, difficulty, Progress::NONE)?;
    output.write(&MazeFile { extras, ..maze.into() })?;
    Ok(outcome)
}

fn write_batch(
    options: &GenerateOptions,
    recipe: Recipe,
    extras: Extras,
    output: &Output<'_>,
) -> Result<(BatchTotals, Status), Failure> {
    let folder = output.path;
    if output.is_standard() {
        return Err(Failure("with --count, -o must name a folder".into()));
    }
    let is_unique = options.unique || !options.exclude.is_empty();
    let batch = Batch {
        recipe,
        count: options.count.unwrap_or(1) as usize,
        folder: folder.to_owned(),
        ramp: options.difficulty,
        aims: [options.junctions, options.bends],
        tune_by: options.by,
        name: options.name.clone(),
        unique_beside: is_unique.then(|| files_of(&options.exclude)).transpose()?,
        replaces: options.force,
        extras,
    };
    let outcome = Bar::during(|progress, _| batch.write(&Disk, progress)).map_err(failure)?;
    tell(format_args!("wrote {} to {}", counted(outcome.written, "level"), folder.display()));
    if batch.recipe.basis == Basis::Capture {
        tell_if_misnamed(&batch.path(0, batch.recipe.settings.seed));
    }
    if let repeats @ 1.. = outcome.repeats() {
        tell(format_args!(
            "note: {repeats} of them repeat the walls of another; --unique skips those"
        ));
    }
    let Some(shortage) = batch.shortage(&outcome) else { return Ok((outcome, Status::Fine)) };
    tell(format_args!("error: {shortage}"));
    Ok((outcome, Status::Problems))
}
