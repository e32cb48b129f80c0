//! The `convert` subcommand, which writes a maze in another format.

use std::path::PathBuf;

use super::{
    Failure, Status,
    bar::Bar,
    files_of, legend,
    output::{Output, holds_picture, is_same_file},
    tell_losses,
};
use crate::{
    batch::sheet,
    render::{FigureStyle, Look},
    storage::{Disk, FileSystem, Kind},
};

#[derive(clap::Args)]
pub(crate) struct ConvertOptions {
    /// A .maze, a .lay, a link or any text with a grid in it, or a folder to draw as one contact sheet
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .maze, .lay, .csv, .png or .svg file, or - to print a .maze
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Replace OUT if it exists. One picture replaces another without this
    #[arg(long)]
    force: bool,
    /// Write the header in lower case, as the wiki prints it. The game crashes on that
    #[arg(long)]
    lowercase_header: bool,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    legend: legend::LegendOptions,
}

#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command line")]
#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
struct PictureOptions {
    /// Dark lines on white, with little ink
    #[arg(long)]
    print: bool,
    /// Pixels a cell [default: 24, or 8 on a sheet; fewer for a large maze]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=FigureStyle::MAX_SCALE as i64))]
    scale: Option<u16>,
    /// Leave out the flags on the scatter corners
    #[arg(long)]
    no_flags: bool,
    /// Draw each ghost's way to its corner
    #[arg(long)]
    routes: bool,
    /// Mark where the bot dies
    #[arg(long)]
    deaths: bool,
    /// Hatch the locked cells
    #[arg(long)]
    locks: bool,
}

impl PictureOptions {
    fn style(&self) -> FigureStyle {
        FigureStyle {
            look: if self.print { Look::Print } else { Look::Screen },
            scale: self.scale.map(usize::from),
            flags: !self.no_flags,
            routes: self.routes,
            deaths: self.deaths,
            locks: self.locks,
        }
    }
}

pub(super) fn run(options: &ConvertOptions) -> Result<Status, Failure> {
    let path = &options.output;
    let style = options.picture.style();
    let kind = Kind::named_by(path).unwrap_or(Kind::Maze);
    let is_in_place = is_same_file(&options.input, path);
    // A picture is only ever an export, which can be made again.
    let renews_picture = kind.is_picture() && !is_in_place && holds_picture(path);
    let output = Output::new(path, options.force || renews_picture);
    if !kind.is_ending_of(path) && !output.is_standard() {
        return Err(Failure(format!(
            "cannot tell a format from {}; end it in .maze, .lay, .csv, .png or .svg",
            path.display()
        )));
    }
    if !kind.is_picture() && style != FigureStyle::default() {
        return Err(Failure("the options for pictures apply only to a .png or .svg file".into()));
    }
    if Disk.is_folder(&options.input) {
        return write_sheet(options, &output, kind);
    }
    let (mut file, own_kind) = options.legend.read(&options.input)?;
    tell_losses(&file.losses);
    let keeps_everything = own_kind == Some(kind) && file.losses.is_empty();
    let output = if is_in_place && keeps_everything { Output::new(path, true) } else { output };
    file.extras.lowercase_header = options.lowercase_header;
    output.write_as(&file, kind, style)?;
    Ok(Status::Fine)
}

fn write_sheet(
    options: &ConvertOptions,
    output: &Output<'_>,
    kind: Kind,
) -> Result<Status, Failure> {
    if !kind.is_picture() {
        return Err(Failure(
            "a folder converts only to a contact sheet: a .png or .svg file".into(),
        ));
    }
    if options.lowercase_header || options.legend.is_given() {
        return Err(Failure("a contact sheet takes only the options for pictures".into()));
    }
    let files = files_of(std::slice::from_ref(&options.input))?;
    let style = options.picture.style();
    let (bytes, left_out) =
        Bar::during(|progress, _| sheet(&files, &Disk, kind, style, progress)).map_err(Failure)?;
    tell_losses(&left_out);
    output.save(&bytes)?;
    Ok(if left_out.is_empty() { Status::Fine } else { Status::Problems })
}
