// Names that the games have yet to declare beside their rules.
export {};

declare module "./names.js" {
  interface Conditions {
    thirst: boolean;
    hunger: boolean;
    vacuum: boolean;
    underwater: boolean;
    cold: number;
    flames: number;
    radiation: "none" | "weak" | "strong" | "extreme";
    gravity: number;
    pressure: number;
    pressureLimit: number;
    pressureDice: number;
    depth: number;
    fire: "none" | "common" | "accelerated";
    smoke: boolean;
    smokeDelay: number;
  }
  interface Stats {
    strength: number;
    agility: number;
    wits: number;
    force: number;
    meleecombat: number;
    dexterity: number;
    pilot: number;
    medicurgy: number;
    armor: number;
    radiation: number;
    con: number;
    pstr: number;
    dex: number;
    mstr: number;
    level: number;
    wate: number;
    load: number;
    allowanceFactor: number;
  }
  interface Traits {
    coldShelter: true;
    vacuumShelter: true;
    radiationShelter: true;
    vacuumSuit: true;
    thermostatic: true;
    divingGear: true;
    rugged: true;
    resistant: true;
    weatherproof: true;
    waterBreathing: true;
    radiationShield: true;
    exoSpecialist: true;
    regenerate: true;
    fieldMedicurg: true;
    hydrostaticGel: true;
    zogTraining: true;
    breathingGear: true;
    pressureGear: true;
    aquarian: true;
    alien: true;
    liquidAlien: true;
    robot: true;
    fireproof: true;
    unclothed: true;
    onTheMove: true;
    exerciseProgramme: true;
    swimmer: true;
  }
}
