//! Which settings can give a level.

use super::{
    error::SettingsError,
    plan,
    settings::{Settings, Style},
};
use crate::maze::{MAX_GHOSTS, counted};

impl Settings {
    pub(crate) fn validate(&self) -> Result<(), SettingsError> {
        let refuse = |message: String| Err(SettingsError::new(message));
        let size = self.size;
        let min = self.style.min_side();
        if size.width().min(size.height()) < min {
            let style = if self.style == Style::Arcade { "arcade" } else { "thin" };
            return refuse(format!(
                "{size} is too small: the {style} style needs at least {min}×{min}"
            ));
        }
        if self.style == Style::Arcade && (self.loops.is_some() || self.keep_dead_ends) {
            let setting =
                if self.keep_dead_ends { "keeping dead ends" } else { "the share of loops" };
            return refuse(format!("{setting} applies only to the thin style"));
        }
        if self.loops.is_some() && self.is_steered() {
            return refuse(
                "the aims choose the loops, so give either aims or a share of loops".into(),
            );
        }
        if self.loop_percent() > 100 {
            return refuse("the share of loops runs from 0 to 100".into());
        }
        if self.ghosts > MAX_GHOSTS {
            return refuse(format!("the limit is {MAX_GHOSTS} ghosts"));
        }
        let tunnels = self.tunnels.unwrap_or(0);
        let room = plan::tunnel_room(self)?;
        if tunnels > room {
            let level = if self.is_outlined() { "this outline".into() } else { size.to_string() };
            return refuse(format!("{level} has room for at most {}", counted(room, "tunnel")));
        }
        if tunnels % 2 == 1 && self.level_symmetry().flips_y() && size.height() % 2 == 0 {
            return refuse("with this symmetry and an even height, tunnels come in pairs".into());
        }
        Ok(())
    }
}
