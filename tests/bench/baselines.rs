//! The least that each job could cost: tight loops over a flat grid of bytes.

use mazewright::{Maze, Pos, Tile};

/// One byte a cell, 1 for a wall.
pub fn walls(maze: &Maze) -> Vec<u8> {
    let size = maze.grid.size();
    let cells = (0..size.height()).flat_map(|y| (0..size.width()).map(move |x| Pos::new(x, y)));
    cells.map(|pos| u8::from(maze.grid.get(pos) == Some(Tile::Wall))).collect()
}

/// Counts the cells that can be reached from 1,1 in a grid with a solid top and bottom.
pub fn flood_fill(walls: &[u8], width: usize) -> usize {
    let (mut closed, mut pending, mut count) = (walls.to_vec(), vec![width + 1], 0);
    closed[width + 1] = 1;
    while let Some(cell) = pending.pop() {
        count += 1;
        for next in [cell - 1, cell + 1, cell - width, cell + width] {
            if closed[next] == 0 {
                closed[next] = 1;
                pending.push(next);
            }
        }
    }
    count
}

/// Carves a bare depth-first tree.
pub fn carve(width: usize, height: usize, seed: u64) -> Vec<u8> {
    let (mut grid, mut path, mut state) = (vec![1_u8; width * height], vec![(1, 1)], seed | 1);
    grid[width + 1] = 0;
    while let Some(&(x, y)) = path.last() {
        let (mut options, mut count) = ([(0, 0); 4], 0);
        for (to_x, to_y) in
            [(x + 2, y), (x, y + 2), (usize::wrapping_sub(x, 2), y), (x, usize::wrapping_sub(y, 2))]
        {
            if to_x < width - 1 && to_y < height - 1 && grid[to_y * width + to_x] == 1 {
                options[count] = (to_x, to_y);
                count += 1;
            }
        }
        if count == 0 {
            path.pop();
            continue;
        }
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let (to_x, to_y) = options[((state >> 32) as usize * count) >> 32];
        grid[usize::midpoint(y, to_y) * width + usize::midpoint(x, to_x)] = 0;
        grid[to_y * width + to_x] = 0;
        path.push((to_x, to_y));
    }
    grid
}
