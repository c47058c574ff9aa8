/**
 * As the Coriolis system names them in its six languages, English first. Case, spaces and accents do not matter.
 * "Robuste", "Robusto" and "Adaptado" are left out, for each is also the name of another talent.
 */
export const TALENT_NAMES = {
  rugged: ["Rugged", "Zäh", "Rústico", "Väderbiten"],
  resistant: ["Resistant", "Widerstandsfähig", "Resistente", "Resistent"],
  weatherproof: ["Weatherproof", "Wetterfest", "Résilient", "À prova d'água", "Klimatanpassad"],
  waterBreathing: [
    "Water Breathing",
    "Wasseratmung",
    "Respiración Acuática",
    "Respiration Aquatique",
    "Respirar na Água",
    "Vattenandning",
  ],
  exoSpecialist: ["Exo Specialist", "Exospezialist", "Exoespecialista", "Exospécialiste"],
  fieldMedicurg: ["Field Medicurg", "Feldmedikurg", "Medicurgo de Campo", "Médirurgien Militaire", "Fältmedikurg"],
  regenerate: ["Regenerate", "Regeneration", "Regeneración", "Regeneração", "Gott läkekött"],
} as const;
