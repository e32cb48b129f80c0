//! `mazewright generate`

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::prelude::*;

use super::{Failure, Status, is_standard_output, progress::Progress, tell, write_with};
use crate::{
    analysis::{MAX_NODES, count_turns},
    format::MazeFile,
    generate::{Algorithm, Settings, Style, generate},
    maze::{Random, Size, Symmetry, Walkways, counted},
    storage::Durability,
};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How the first tree of corridors is carved
    #[arg(long, default_value = "dfs", value_parser = one_of([("dfs", Algorithm::Dfs), ("prim", Algorithm::Prim)]))]
    algorithm: Algorithm,
    /// Thick islands of wall (from 19x19) or walls one cell thick (from 11x11)
    #[arg(long, default_value = "arcade", value_parser = one_of([("arcade", Style::Arcade), ("thin", Style::Thin)]))]
    style: Style,
    /// Width and height, up to 1024 each
    #[arg(long, default_value = "28x31")]
    size: Size,
    /// The same seed gives the same level. Without one, a seed is picked and reported
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How the corridors are mirrored
    #[arg(long, default_value = "left-right", value_parser = one_of([
        ("none", Symmetry::None),
        ("left-right", Symmetry::LeftRight),
        ("top-bottom", Symmetry::TopBottom),
        ("both", Symmetry::Both),
    ]))]
    symmetry: Symmetry,
    /// Thin style: the percentage of the remaining walls to open [default: 10; 0 with dead ends]
    #[arg(long, value_name = "0..100", value_parser = clap::value_parser!(u8).range(..=100))]
    loops: Option<u8>,
    /// Thin style: a textbook maze. The game usually crashes on these
    #[arg(long)]
    keep_dead_ends: bool,
    /// The number of tunnels; 0 gives a solid border [default: 1 or 2, by the seed]
    #[arg(long, value_name = "N")]
    tunnels: Option<usize>,
    /// The number of ghosts, up to 256
    #[arg(long, value_name = "N", default_value_t = 4)]
    ghosts: usize,
    /// Write this many levels into the folder that -o names, with seeds running up from --seed
    #[arg(long, value_name = "N", requires = "output", value_parser = clap::value_parser!(u64).range(1..=MAX_COUNT))]
    count: Option<u64>,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE or FOLDER")]
    output: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    /// Write the header in lower case, as the wiki prints it. The game crashes on that
    #[arg(long)]
    lowercase_header: bool,
}

const MAX_COUNT: u64 = 10_000_000;

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    let value = move |typed: String| {
        choices
            .into_iter()
            .find(|choice| choice.0 == typed)
            .map(|choice| choice.1)
            .ok_or("not a choice")
    };
    PossibleValuesParser::new(choices.map(|choice| choice.0)).try_map(value)
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    let settings = Settings {
        style: options.style,
        algorithm: options.algorithm,
        symmetry: options.symmetry,
        size: options.size,
        seed: options.seed.unwrap_or_else(Random::fresh_seed),
        loops: options.loops,
        keep_dead_ends: options.keep_dead_ends,
        tunnels: options.tunnels,
        ghosts: options.ghosts,
    };
    settings.validate()?;
    if options.seed.is_none() {
        tell(format_args!("seed: {}", settings.seed));
    }
    if settings.keep_dead_ends {
        tell("note: the game usually crashes on a maze with dead ends");
    }
    let output = options.output.as_deref().unwrap_or(Path::new("-"));
    let too_large = if options.count.is_some() || names_a_folder(output) {
        write_batch(options, &settings, output)?
    } else {
        refuse_to_replace(options, output)?;
        write_level(options, &settings, output)?
    };
    if too_large {
        tell(format_args!(
            "note: at this size there are more than {MAX_NODES} bends and junctions, so the game crashes at start"
        ));
    }
    Ok(Status::Fine)
}

fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn refuse_to_replace(options: &Options, path: &Path) -> Result<(), Failure> {
    if !options.force && !is_standard_output(path) && path.is_file() {
        return Err(Failure(format!("{} exists; add --force to replace it", path.display())));
    }
    Ok(())
}

/// Returns whether the level is past the game's limit on junctions.
fn write_level(options: &Options, settings: &Settings, path: &Path) -> Result<bool, Failure> {
    let mut file = MazeFile::from(generate(settings)?);
    file.layout.lowercase_header = options.lowercase_header;
    write_with(
        &file,
        path,
        if options.count.is_some() { Durability::Cached } else { Durability::Synced },
    )?;
    Ok(count_turns(&Walkways::of(&file.maze.grid)) >= MAX_NODES)
}

fn write_batch(options: &Options, settings: &Settings, folder: &Path) -> Result<bool, Failure> {
    let count = options.count.unwrap_or(1);
    let last = settings
        .seed
        .checked_add(count - 1)
        .ok_or_else(|| Failure("the seeds would run past the largest one".into()))?;
    if is_standard_output(folder) {
        return Err(Failure("with --count, -o must name a folder".into()));
    }
    // Named by seed, so that batches can share a folder; padded, so that they sort in order.
    let path = |seed: u64| folder.join(format!("Maze_{seed:06}.maze"));
    (settings.seed..=last).try_for_each(|seed| refuse_to_replace(options, &path(seed)))?;
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure(format!("cannot create {}: {error}", folder.display())))?;

    let progress = Progress::new(count, "{pos}/{len} levels, {eta} left");
    let levels = (settings.seed..=last)
        .into_par_iter()
        .map(|seed| write_level(options, &Settings { seed, ..settings.clone() }, &path(seed)));
    let too_large = levels.inspect(|_| progress.add_one()).try_reduce(|| false, |a, b| Ok(a || b));
    drop(progress);
    too_large.inspect(|_| {
        tell(format_args!("wrote {} to {}", counted(count as usize, "level"), folder.display()));
    })
}
