//! What Mazewright is measured against as a whole process: `peers dfs`, `prim` or `window`.

use std::io::Write;

use knossos::maze::{Algorithm, GameMap, OrthogonalMazeBuilder, Prim, RecursiveBacktracking};

/// Prints a bare maze of 1001×1001 cells.
fn print_maze(algorithm: Box<dyn Algorithm>) -> std::io::Result<()> {
    let maze = OrthogonalMazeBuilder::new().width(500).height(500).algorithm(algorithm).build();
    std::io::stdout().write_all(maze.format(GameMap::new().span(1)).into_inner().as_bytes())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("dfs") => print_maze(Box::new(RecursiveBacktracking))?,
        Some("prim") => print_maze(Box::new(Prim::new()))?,
        Some("window") => {
            let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 840.0]);
            eframe::run_ui_native(
                "empty",
                eframe::NativeOptions { viewport, ..Default::default() },
                |_, _| {},
            )?;
        }
        _ => return Err("name dfs, prim or window".into()),
    }
    Ok(())
}
