//! The tab's versions, as pictures in the order of time.

use egui::{Align2, Button, Rect, Response, RichText, ScrollArea, Ui, Vec2, vec2};

use crate::{
    analysis::Readiness,
    editor::{Appraisal, EditCommand, Event, FileCommand, Revision, TabId, Version},
    ui::{editor_view::EditorView, files, icons::Icon, textures::Textures, widgets},
};

const ROW_HEIGHT: f32 = 54.0;

#[derive(Default)]
pub(super) struct VersionsSection {
    /// The tab and the row that the list last scrolled to.
    followed: Option<(TabId, usize)>,
}

impl VersionsSection {
    /// The list is always `height` high, so that nothing below it moves. Returns the version to show on the canvas.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
        height: f32,
    ) -> Option<Revision> {
        if !widgets::section(ui, editor, "Versions", |ui| steps(ui, editor)) {
            return None;
        }
        let tab = editor.tab();
        let versions = tab.document.versions();
        // A maze that has been edited is no version yet, and has the last row.
        let current = versions.current().unwrap_or(versions.all.len());
        let count = versions.all.len().max(current + 1);
        let mut pointed = None;
        let list = ScrollArea::vertical().id_salt(("versions", tab.id)).auto_shrink(false);
        list.min_scrolled_height(0.0).max_height(height).show_rows(
            ui,
            ROW_HEIGHT,
            count,
            |ui, rows| {
                if self.followed.replace((tab.id, current)) != Some((tab.id, current)) {
                    files::scroll_to_row(ui, current, rows.start, ROW_HEIGHT);
                }
                for place in rows {
                    let version = versions.all.get(place);
                    let id = version.map(|version| version.id);
                    let response = ui
                        .push_id(id, |ui| row(ui, editor, textures, version, place == current))
                        .inner;
                    if place != current && (response.hovered() || response.has_focus()) {
                        pointed = id;
                    }
                }
            },
        );
        pointed
    }
}

fn steps(ui: &mut Ui, editor: EditorView<'_>) {
    for (places, sign) in [(1, "›"), (-1, "‹")] {
        let button = Button::new(sign).sense(egui::Sense::CLICK);
        widgets::command_button(ui, editor, EditCommand::Version(places), button, "");
    }
}

/// Without a version, the row is for the maze as it is now.
fn row(
    ui: &mut Ui,
    editor: EditorView<'_>,
    textures: &mut Textures,
    version: Option<&Version>,
    is_current: bool,
) -> Response {
    let document = &editor.tab().document;
    let words =
        version.map_or_else(|| document.lineage().words(), |version| version.lineage.words());
    let (response, colour) = widgets::row(
        ui,
        vec2(ui.available_width(), ROW_HEIGHT),
        &format!("Version: {words}"),
        is_current,
    );
    let rect = response.rect;
    let frame = Rect::from_center_size(rect.left_center() + vec2(28.0, 0.0), Vec2::splat(50.0));
    match version {
        Some(version) => textures.paint_maze(ui.painter(), &version.maze, version.id, frame),
        None => textures.paint_maze(
            ui.painter(),
            document.committed_maze(),
            document.committed_revision(),
            frame,
        ),
    }

    let width = rect.width() - 64.0;
    let mut job = egui::text::LayoutJob::simple(
        words,
        egui::FontId::proportional(12.0),
        colour,
        width - 21.0,
    );
    job.wrap.max_rows = 2;
    let galley = ui.painter().layout_job(job);
    let top = rect.left_center() + vec2(60.0, -(galley.size().y + 16.0) / 2.0);
    let verdict = top + vec2(0.0, galley.size().y + 9.0);
    ui.painter().galley(top, galley, colour);
    let appraisal = if is_current {
        Some(editor.tab().appraisal())
    } else {
        version.and_then(|version| version.appraisal)
    };
    let (icon, tint, text) = describe(ui, appraisal);
    let tint = if is_current { colour } else { tint };
    files::paint_status(ui, icon, &text, verdict, width, tint);

    let place = Align2::RIGHT_TOP.align_size_within_rect(vec2(20.0, 20.0), rect.shrink(2.0));
    let mut corner = ui.new_child(egui::UiBuilder::new().max_rect(place));
    corner.spacing_mut().button_padding = Vec2::ZERO;
    let more = corner.add(
        Button::new(RichText::new("…").color(colour))
            .frame_when_inactive(false)
            .min_size(place.size()),
    );
    let more = widgets::described(
        more,
        "More for this version",
        "Open it in a new tab, or take the selection from it.",
    );
    egui::Popup::menu(&more).show(|ui| menu(ui, editor, version));
    response.context_menu(|ui| menu(ui, editor, version));
    if let Some(version) = version.filter(|_| response.clicked()) {
        editor.send(Event::GoToVersion(version.id));
    }
    response
}

fn describe(ui: &Ui, appraisal: Option<Appraisal>) -> (Option<Icon>, egui::Color32, String) {
    let weak = ui.visuals().weak_text_color();
    let Some(Appraisal { readiness, difficulty, .. }) = appraisal else {
        return (None, weak, "Not rated yet".into());
    };
    let Some(readiness) = readiness else { return (None, weak, "Unfinished".into()) };
    let (icon, tint) = widgets::readiness_mark(ui, readiness);
    let verdict = match readiness {
        Readiness::Unreadable => "Not rated".into(),
        Readiness::MayHang => "May hang".into(),
        _ => files::short_verdict(readiness),
    };
    (
        Some(icon),
        tint,
        difficulty.map_or(verdict.clone(), |figure| format!("{verdict} · difficulty {figure:.0}")),
    )
}

fn menu(ui: &mut Ui, editor: EditorView<'_>, version: Option<&Version>) {
    if ui.button("Open in a new tab").clicked() {
        editor.send(version.map_or(Event::Run(FileCommand::DuplicateTab.into()), |version| {
            Event::OpenVersion(version.id)
        }));
    }
    let Some(version) = version else { return };
    let why_not = editor.tab().why_not_take_from(&version.maze);
    let take =
        ui.add_enabled(why_not.is_none(), Button::new("Take the selection from this version"));
    if take.on_disabled_hover_text(why_not.unwrap_or_default()).clicked() {
        editor.send(Event::TakeFromVersion(version.id));
    }
}
