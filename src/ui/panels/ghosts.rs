//! The ghosts' count, speeds and corners.

use egui::{Ui, vec2};

use crate::{
    analysis::ghost_name,
    editor::{Activity, Editor, Event, Field, Revision},
    maze::{MAX_GHOSTS, Speed},
    play::Route,
    render::{Sprite, ghost_colour},
    ui::{
        canvas::ShownRoute,
        editor_view::EditorView,
        number_field::NumberField,
        textures::Textures,
        theme::{self, ROW},
        widgets::{self, described},
    },
};

const NAME_WIDTH: f32 = 105.0;

#[derive(Default)]
pub(super) struct GhostsSection {
    selected: Option<usize>,
    route: Option<(Revision, usize, Option<Route>)>,
    /// Whether the field that is being changed was dragged or typed in during this frame.
    field_is_active: bool,
}

impl GhostsSection {
    /// Returns the route of the ghost that is under the pointer or selected.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
    ) -> Option<ShownRoute> {
        self.field_is_active = false;
        let is_open = widgets::section(ui, editor, "Ghosts", |ui| {
            // Tab goes in the order of adding, so this is laid out from the left.
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add_space((ui.available_width() - 180.0).max(0.0));
                ui.weak("Count");
                self.field(ui, editor, Field::GhostCount, "How many ghosts there are.");
                if !editor.tab().maze().speeds.is_empty() {
                    ui.weak("Speed");
                    self.field(
                        ui,
                        editor,
                        Field::MeanSpeed,
                        "The ghosts' mean speed. Changing it scales all their speeds together.",
                    );
                }
            });
        });
        let count = editor.tab().maze().speeds.len();
        let mut hovered = None;
        if count > 0 && is_open {
            let (captions, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 12.0), egui::Sense::hover());
            for (caption, x) in [("Speed", 122.0), ("Corner x", 174.0), ("Corner y", 232.0)] {
                widgets::paint_text(
                    ui,
                    egui::RichText::new(caption).small(),
                    captions.left_center() + vec2(x, 0.0),
                    60.0,
                    ui.visuals().weak_text_color(),
                );
            }
            widgets::rows(ui, count, |ui, ghost| {
                let row = ui.horizontal(|ui| self.ghost_row(ui, editor, textures, ghost));
                hovered = hovered.or(row.response.contains_pointer().then_some(ghost));
            });
        }
        if !self.field_is_active && matches!(editor.tab().activity(), Activity::Typing(_)) {
            editor.send(Event::FinishField);
        }
        self.route_of(
            &editor,
            hovered
                .or(self.selected)
                .filter(|&ghost| ghost < count && editor.tab().play_test().is_none())?,
        )
    }

    fn ghost_row(
        &mut self,
        ui: &mut Ui,
        editor: EditorView<'_>,
        textures: &mut Textures,
        ghost: usize,
    ) {
        let name = ghost_name(ghost);
        let is_selected = self.selected == Some(ghost);
        let (response, colour) = widgets::row(ui, vec2(NAME_WIDTH, ROW), &name, is_selected);
        textures.paint_sprite(
            ui.painter(),
            Sprite::ghost(ghost),
            response.rect.left_center() + vec2(12.0, 0.0),
            13.0,
        );
        widgets::paint_text(
            ui,
            name.into(),
            response.rect.left_center() + vec2(26.0, 0.0),
            NAME_WIDTH - 28.0,
            colour,
        );
        let corner = editor.tab().maze().corners.get(ghost);
        let problem = corner.and_then(|&corner| editor.tab().findings().corner_problem(corner));
        if let Some(problem) = problem {
            let (icon, tint) = widgets::severity_mark(ui, problem);
            icon.paint(ui.painter(), response.rect.right_center() - vec2(10.0, 0.0), 12.0, tint);
        }
        let tip = problem
            .map_or("Click to keep this ghost's route on the canvas.", |problem| &problem.message);
        if response.on_hover_text(tip).clicked() {
            self.selected = (!is_selected).then_some(ghost);
        }
        self.field(ui, editor, Field::Speed(ghost), "This ghost's speed, where Pac-Man's is 1.");
        if ghost < editor.tab().maze().corners.len() {
            for field in [Field::CornerX(ghost), Field::CornerY(ghost)] {
                self.field(
                    ui,
                    editor,
                    field,
                    "The cell that this ghost heads for while the ghosts scatter. You can also drag its flag on the canvas.",
                );
            }
        } else {
            ui.colored_label(ui.visuals().error_fg_color, "No corner");
        }
    }

    fn field(&mut self, ui: &mut Ui, editor: EditorView<'_>, field: Field, about: &str) {
        let Some(shown) = field.get(editor.tab().maze()) else { return };
        let control = match field {
            Field::GhostCount => NumberField::whole(0..=MAX_GHOSTS).width(44.0),
            Field::CornerX(_) | Field::CornerY(_) | Field::Number(_) => {
                NumberField::whole(0..=9999)
            }
            Field::Speed(_) => NumberField::whole(0..=1000).step(0.01),
            Field::MeanSpeed => NumberField::whole(0.0..=Speed::CAP).step(0.01).width(44.0),
        };
        let (response, entered) = control.show(ui, shown);
        let entered = entered.filter(|_| !ui.input(|input| input.key_pressed(egui::Key::Escape)));
        if let Some(value) = entered {
            editor.send(Event::SetField(field, value));
        }
        let is_ours = matches!(editor.tab().activity(), Activity::Typing(typed) if *typed == field);
        self.field_is_active |=
            (is_ours || entered.is_some()) && (response.dragged() || response.has_focus());
        described(response, &field.name(), &format!("{about} Drag or type."));
    }

    fn route_of(&mut self, editor: &Editor, ghost: usize) -> Option<ShownRoute> {
        // A ghost that is lost does not take the shortest way, and its real walk is on the canvas already.
        editor
            .tab()
            .findings()
            .corner_problem(*editor.tab().maze().corners.get(ghost)?)
            .is_none()
            .then_some(())?;
        // A large maze's findings lag behind the brush. Waiting for them keeps this off its way too.
        let revision = editor.tab().findings().revision;
        self.route.take_if(|known| {
            known.1 != ghost
                || (known.0 != revision && revision == editor.tab().document.revision())
        });
        let route = self
            .route
            .get_or_insert_with(|| (revision, ghost, Route::of(editor.tab().maze(), ghost)))
            .2
            .clone()?;
        Some(ShownRoute { route, colour: theme::colour(ghost_colour(ghost)) })
    }
}
