//! Who has each key: the lecture takes the clicker's first, the scene then takes its own, and the lecture has the rest.

use super::Presentation;
use crate::lecture::keys::{self, Keystroke, LectureKey};
use crate::lecture::scene_keys;
use crate::ui::prelude::*;

impl Presentation {
    /// Cards beside a question keep still until its answer, unless the lecturer has opened their controls.
    fn scene_takes_keys(&mut self) -> bool {
        self.run.step().is_live() && self.blank.is_none() && (self.what_if || !self.run.table().words.is_asking())
    }

    /// Says of a key whether it goes to the scene before the lecture.
    fn scene_is_first(&mut self) -> impl Fn(Keystroke) -> bool + use<> {
        let (takes_keys, has_pen) = (self.scene_takes_keys(), self.has_pen && !self.what_if);
        let is_for_pen = |stroke: Keystroke| matches!(stroke.order(true), Some(LectureKey::Pen | LectureKey::Wipe));
        move |stroke| takes_keys && stroke.is_for_scene() && !(has_pen && is_for_pen(stroke))
    }

    /// A key that is the lecture's whatever the scene wants.
    pub(super) fn typed(&mut self, ui: &Ui) -> Option<LectureKey> {
        // A lecturer with only a clicker must never be stuck behind a dialog.
        if self.has_dialog() && keys::dismissed(ui) {
            self.close_dialogs();
            ui.ctx().request_repaint();
        }
        let scene_is_first = self.scene_is_first();
        keys::typed(ui, |stroke| !scene_is_first(stroke)).filter(|&order| self.is_of_use(order))
    }

    /// The same for a browser's page of notes.
    pub(super) fn typed_on_page(&mut self, ctx: &Context, strokes: Vec<Keystroke>) -> Option<LectureKey> {
        let scene_is_first = self.scene_is_first();
        let (for_scene, own): (Vec<_>, Vec<_>) = strokes.into_iter().partition(|&stroke| scene_is_first(stroke));
        self.relay(ctx, for_scene);
        own.into_iter().find_map(|stroke| stroke.order(true))
    }

    /// Sends what is left of the keys of the presenter's window to the room's, where the scene is.
    pub(super) fn relay_keys(&mut self, ui: &Ui) {
        // Two windows that are really one have the same keys.
        if keys::are_free(ui) && !ui.ctx().embed_viewports() {
            self.relay(ui.ctx(), scene_keys::waiting(ui));
        }
    }

    fn relay(&mut self, ctx: &Context, strokes: Vec<Keystroke>) {
        if !strokes.is_empty() {
            self.relayed.extend(strokes);
            ctx.request_repaint_of(egui::ViewportId::ROOT);
        }
    }

    /// Leaves in the input the keys that the scene may have. Returns whether any came from the presenter's window.
    pub(super) fn pass_keys_to_scene(&mut self, ui: &Ui) -> bool {
        let is_relayed = !self.relayed.is_empty();
        ui.input_mut(|input| input.events.extend(self.relayed.drain(..).map(Keystroke::event)));
        if keys::are_free(ui) && !self.scene_takes_keys() {
            scene_keys::discard(ui, Keystroke::is_letter);
        }
        is_relayed
    }

    /// One of the lecture's keys that the scene had no use for.
    pub(super) fn left_by_scene(&self, ui: &Ui) -> Option<LectureKey> {
        keys::typed(ui, Keystroke::is_for_scene).filter(|&order| self.is_of_use(order))
    }

    /// Nothing is drawn over a topic's own controls.
    fn is_of_use(&self, order: LectureKey) -> bool {
        !self.what_if || !matches!(order, LectureKey::Pen | LectureKey::Wipe)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use egui::{Event, Modifiers, RawInput};

    use super::*;
    use crate::lecture::run::LiveTable;
    use crate::lecture::{Lecture, LectureStep, Screens, slide};
    use crate::platform::{Platform, memory::Memory};
    use crate::topics::CATALOGUE;
    use crate::ui::speed::Speed;
    use crate::work::{Work, frame};

    const PLAIN: Modifiers = Modifiers::NONE;

    fn look() -> Look {
        Look { speed: Speed::Instant, ..Look::default() }
    }

    /// A window that draws one thing after another.
    struct KeyedWindow(Context, Vec2);

    impl KeyedWindow {
        fn new(size: Vec2) -> Self {
            let window = Self(Context::default(), size);
            fonts::install(&window.0);
            look().install(&window.0);
            window.frame(&[], PLAIN, |_| {});
            window
        }

        fn frame(&self, keys: &[Key], modifiers: Modifiers, draw: impl FnMut(&mut Ui)) {
            let event = |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            let events = keys.iter().flat_map(|&key| [event(key, true), event(key, false)]).collect();
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.1));
            self.0.run_ui(RawInput { events, screen_rect, ..RawInput::default() }, draw).textures_delta.clear();
        }

        fn has_dialog(&self) -> bool {
            self.0.memory(|memory| memory.top_modal_layer().is_some())
        }

        /// In the topic itself. Returns the keys that were taken, and how long the table's history is then.
        fn study(&self, step: &LectureStep, keys: &[Key]) -> (Vec<Key>, usize) {
            let (mut table, mut taken) = (LiveTable::set(&self.0, step, &Default::default()), keys.to_vec());
            table.finish();
            for keys in [&[], &[], keys, &[], &[]] {
                self.frame(keys, PLAIN, |ui| {
                    frame::page(ui, ui.max_rect(), &mut table.work, &mut table.cx);
                    taken.retain(|&key| !ui.input(|input| input.key_pressed(key)));
                });
            }
            (taken, table.work.track().end())
        }

        fn present(&self, steps: Vec<LectureStep>) -> Presentation {
            let mut presentation = Presentation::new(&self.0, Lecture::of(steps), 0).unwrap();
            self.press(&mut presentation, &[], PLAIN);
            presentation
        }

        fn press(&self, presentation: &mut Presentation, keys: &[Key], modifiers: Modifiers) {
            let platform: Platform = Arc::new(Memory::default());
            for keys in [keys, &[], &[]] {
                self.frame(keys, modifiers, |ui| {
                    presentation.show(ui, look(), Screens { platform: &platform, room: &mut None });
                });
            }
        }
    }

    fn scene(topic: &str, scene: &str) -> LectureStep {
        LectureStep { topic: topic.to_owned(), scene: scene.to_owned(), ..LectureStep::default() }
    }

    #[test]
    fn every_letter_of_every_section_does_in_a_lecture_what_it_does_in_its_topic() {
        let (desk, hall) = (KeyedWindow::new(vec2(1280.0, 800.0)), KeyedWindow::new(slide::SIZE));
        let letters: Vec<Key> = Key::ALL.iter().copied().filter(|key| (Key::A..=Key::Z).contains(key)).collect();
        let mut steps = vec![scene("poker-deal", "split"), scene("gilbreath-orders", "split")];
        for entry in CATALOGUE.iter().filter(|entry| !entry.is_private) {
            steps.extend(Work::new(entry).sections().iter().map(|section| scene(entry.id, section.id)));
        }
        let (mut faults, mut tried) = (Vec::new(), 0);
        for step in steps {
            // It shows a paragraph that no room sees.
            let is_for_the_room = |key: &Key| *key != Key::W;
            for key in desk.study(&step, &letters).0.into_iter().filter(is_for_the_room) {
                let ((taken, moves), has_dialog) = (desk.study(&step, &[key]), desk.has_dialog());
                let mut presentation = hall.present(vec![step.clone(), LectureStep::of_slide("Next".to_owned())]);
                hall.press(&mut presentation, &[key], if key == Key::B { Modifiers::SHIFT } else { PLAIN });
                let is_undisturbed = presentation.blank.is_none() && !presentation.has_pen && !presentation.what_if;
                let table = presentation.run.table();
                let is_taken = is_undisturbed && (key == Key::B || table.own_keys == [key]);
                if !taken.is_empty()
                    && (is_taken, table.work.track().end(), hall.has_dialog()) != (true, moves, has_dialog)
                {
                    faults.push(format!("{key:?} in {}/{}", step.topic, step.scene));
                }
                // One press may close a dialog, and one may finish a move.
                for _ in 0..3 {
                    hall.press(&mut presentation, &[Key::PageDown], PLAIN);
                }
                assert_eq!(
                    presentation.run.position(),
                    1,
                    "{key:?} in {}/{} stops the clicker",
                    step.topic,
                    step.scene
                );
                tried += taken.len();
            }
        }
        assert!(faults.is_empty() && tried > 30, "{tried} tried: {faults:#?}");
    }

    #[test]
    fn shift_gives_a_key_to_the_other_side_and_a_scene_keeps_a_letter_that_it_has_used() {
        let hall = KeyedWindow::new(slide::SIZE);
        let mut presentation = hall.present(vec![scene("poker-deal", "sealed")]);
        let mut press = |key, modifiers| {
            hall.press(&mut presentation, &[key], modifiers);
            (presentation.run.table().work.track().cursor(), presentation.has_pen)
        };
        assert_eq!(
            [PLAIN, Modifiers::SHIFT, PLAIN].map(|with| press(Key::D, with)),
            [(1, false), (1, true), (1, false)]
        );
        assert_eq!((0..20).map(|_| press(Key::D, PLAIN)).filter(|(_, has_pen)| *has_pen).count(), 0);
        assert_eq!([Key::Enter, Key::L, Key::R].map(|key| press(key, PLAIN).0), [16, 17, 18]);
        assert_eq!(press(Key::Home, Modifiers::COMMAND).0, 0);

        let mut presentation = hall.present(vec![scene("floor", "Drive"), LectureStep::of_slide("Next".to_owned())]);
        hall.press(&mut presentation, &[Key::ArrowRight], Modifiers::SHIFT);
        assert!(presentation.run.position() == 0 && presentation.run.table().is_touched());
        hall.press(&mut presentation, &[Key::ArrowRight], PLAIN);
        assert_eq!(presentation.run.position(), 1);
    }

    #[test]
    fn no_key_moves_the_cards_beside_a_question_before_its_answer() {
        let hall = KeyedWindow::new(slide::SIZE);
        let step = LectureStep { slide: "How many?\n- [x] 12\n- [ ] 13".to_owned(), ..scene("poker-deal", "split") };
        let mut presentation = hall.present(vec![step]);
        for (key, modifiers) in [(Key::L, PLAIN), (Key::Enter, PLAIN), (Key::Z, Modifiers::COMMAND)] {
            hall.press(&mut presentation, &[key], modifiers);
            let table = presentation.run.table();
            assert!(!table.is_touched() && table.work.track().playhead() == 0, "{key:?}");
        }
    }

    #[test]
    fn a_key_on_the_page_of_notes_reaches_the_scene_and_then_the_lecture() {
        let hall = KeyedWindow::new(slide::SIZE);
        let mut presentation = hall.present(vec![scene("poker-deal", "sealed")]);
        for name in ["d", "p"] {
            let stroke = Keystroke::named(&[name.to_owned(), format!("Key{}", name.to_uppercase())]).unwrap();
            assert!(presentation.typed_on_page(&hall.0, vec![stroke]).is_none());
            hall.press(&mut presentation, &[], PLAIN);
        }
        assert!(presentation.spotlight && presentation.run.table().work.track().cursor() == 1);
    }
}
