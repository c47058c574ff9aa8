import { ownerOf, type Snapshot } from "../../app/world/snapshot.js";
import { phaseAt } from "../../core/calendar.js";
import { Refusal } from "../../core/refusal.js";
import { readCalendar } from "../../foundry/calendar.js";
import { request } from "../../foundry/connection.js";
import { t } from "../../foundry/language.js";
import { attempt, onOpen, valueOf } from "../kit/controls.js";
import { redraw, refreshViews, viewAbout } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { LiveWindow, showWindow } from "../kit/window.js";
import { askOrder } from "./question.js";
import { scheduleView } from "./view.js";

interface PlaceName {
  readonly uuid: string;
  readonly name: string;
}

const idOf = (uuid: string) => `schedule-${uuid}`;

/** One place's days, nights and timed events. Each change takes effect at once, and can be undone. */
class ScheduleWindow extends LiveWindow {
  readonly #uuid: string;
  #unfolded: string | null = null;
  #adding = false;
  /** The countdowns that have been asked about, or were in doubt before the window was opened. */
  #known: Set<string> | undefined;

  constructor({ uuid, name }: PlaceName) {
    const title = t("common.pair", { label: t("schedule.title"), value: name });
    super(
      { id: idOf(uuid), title, icon: "fa-solid fa-cloud-moon", width: 760, height: 660 },
      viewAbout(
        () => [uuid],
        (snapshot) => this.#draw(snapshot),
      ),
    );
    this.#uuid = uuid;
    this.body.classList.add("hh-schedule");
    this.body.dataset.hhPlace = uuid;
    this.body.addEventListener("click", ({ target }) => {
      const row = (target as Element).closest<HTMLElement>("[data-unfold]")?.dataset.unfold;
      if (row !== undefined) this.#unfold(row === this.#unfolded ? null : row);
    });
    this.body.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#adding) void attempt(() => this.#add(event.target as HTMLFormElement));
    });
  }

  #unfold(row: string | null): void {
    this.#unfolded = row;
    redraw(this.body);
  }

  /** After a refusal the form keeps what was typed. */
  async #add(form: HTMLFormElement): Promise<void> {
    const inputs = [...form.querySelectorAll<HTMLInputElement>("[data-field]")];
    const typed = Object.fromEntries(inputs.map((input) => [input.dataset.field ?? "", valueOf(input)]));
    this.#adding = true;
    const { id } = (await request({
      type: "schedule",
      target: this.#uuid,
      ...typed,
    }).finally(() => (this.#adding = false))) as { id: string };
    form.reset();
    this.#unfold(id);
  }

  /** Asks about a countdown as soon as its turn comes into doubt, whichever change has brought that about. */
  #askAbout(uuid: string, unsettled: readonly string[]): void {
    const known = (this.#known ??= new Set(unsettled));
    const id = unsettled.find((each) => !known.has(each));
    if (id === undefined || !this.rendered) return;
    known.add(id);
    void askOrder({ uuid, id });
  }

  #draw(snapshot: Snapshot): string {
    const place = snapshot.places.get(this.#uuid);
    if (!game.user.isGM) throw new Refusal("gmOnly");
    if (!place) throw new Refusal("unknownPlace");
    const owner = ownerOf(snapshot, place);
    if (owner.error) throw owner.error;
    const view = scheduleView(snapshot, owner, this.#unfolded);
    this.#askAbout(owner.uuid, view.unsettled);
    return draw("schedule/window", view);
  }
}

export function registerScheduleControls(): void {
  onOpen("schedule", (place: PlaceName) => showWindow(idOf(place.uuid), () => new ScheduleWindow(place)));
  onOpen("order", askOrder);
  // Where nobody is in play, dawn and dusk write nothing that would redraw the views.
  Hooks.on("updateWorldTime", (worldTime, seconds) => {
    const calendar = readCalendar();
    if (phaseAt(calendar, worldTime) !== phaseAt(calendar, worldTime - seconds)) refreshViews();
  });
}
