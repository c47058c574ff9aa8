// The words of a typed length of time, in the six languages of the Coriolis system.
import { DAY, HOUR, MINUTE, WEEK } from "../time.js";
import { tidy, unitNames, type Units } from "./amount.js";

export const TIME_UNITS: Units = {
  ...unitNames(
    1,
    "s sec secs second seconds sek sekunde sekunden sekund sekunder seconde secondes seg segundo segundos",
  ),
  ...unitNames(MINUTE, "m mn min mins minute minutes minuten minut minuter minuto minutos"),
  ...unitNames(HOUR, "h hr hrs hour hours std stunde stunden tim timme timma timmar heure heures hora horas"),
  ...unitNames(DAY, "d day days tag tage tagen tages dag dagar dygn j jour jours journée journées dia dias día días"),
  ...unitNames(WEEK, "w wk wks week weeks woche wochen vecka veckor semaine semaines semana semanas"),
  ...unitNames(30 * DAY, "mo month months monat monate monaten monats månad månader mois mes mês meses"),
  ...unitNames(360 * DAY, "y yr yrs year years jahr jahre jahren jahres år an ans année années año años ano anos"),
};

/** EXP calls its turn a unit. */
export const turnUnits = (turnSeconds: number): Units => ({
  ...unitNames(turnSeconds, "turn turns zug züge zügen tur turer tour tours turno turnos"),
  ...unitNames(turnSeconds, "round rounds runde runden runda rundor ronda rondas asalto asaltos rodada rodadas"),
  ...unitNames(turnSeconds, "u unit units einheit einheiten enhet enheter unité unités unidad unidade unidades"),
});

export const NUMBER_WORDS: Units = {
  ...unitNames(0.5, "half halb halbe halben halber halbes halv halvt demi demie medio media meio meia"),
  ...unitNames(1, "a an one ein eine einen einem einer eins en ett un une uno una um uma"),
  ...unitNames(1.5, "anderthalb eineinhalb"),
  ...unitNames(2, "two zwei två deux dos dois duas"),
  ...unitNames(3, "three drei tre trois tres três"),
  ...unitNames(4, "four vier fyra quatre cuatro quatro"),
  ...unitNames(5, "five fünf fem cinq cinco"),
  ...unitNames(6, "six sechs sex seis"),
  ...unitNames(7, "seven sieben sju sept siete sete"),
  ...unitNames(8, "eight acht åtta huit ocho oito"),
  ...unitNames(9, "nine neun nio neuf nueve nove"),
  ...unitNames(10, "ten zehn tio dix diez dez"),
  ...unitNames(11, "eleven elf elva onze once"),
  ...unitNames(12, "twelve zwölf tolv douze doce doze"),
};

export const AND_WORDS: readonly string[] = ["and", "und", "och", "et", "y", "e"];

/** The words around a length of time that its field has said already, as in "in 10 minutes" or "every 2 hours". */
export const LEADING_WORDS =
  /^(?:in|after|for|every|each|nach|für|alle|jede[nrs]?|om|efter|i|varje|var|dans|après|pendant|toutes les|tous les|chaque|dentro de|durante|por|cada|a cada|em|daqui a) /u;

/** Words that say how often by themselves. */
export const REPEAT_WORDS: Units = {
  ...unitNames(HOUR, "hourly stündlich"),
  ...unitNames(DAY, "daily nightly täglich dagligen quotidien diario diariamente"),
  ...unitNames(WEEK, "weekly wöchentlich veckovis hebdomadaire semanal semanalmente"),
};

export const NOW_WORDS = /^(?:0|now|at once|immediately|jetzt|sofort|nu|genast|maintenant|ahora|ya|agora|já)$/u;

const isOneOf = (words: RegExp) => (typed: unknown) => typeof typed === "string" && words.test(tidy(typed));

export const isEndless = isOneOf(
  /^(?:for good|for ?ever|permanent(?:ly)?|always|für immer|dauerhaft|för gott|för alltid|pour de bon|pour toujours|définitif|para siempre|para sempre|permanente)$/u,
);

export const isNever = isOneOf(
  /^(?:never|once|no|nie|einmal|nein|aldrig|en gång|nej|jamais|une fois|non|nunca|una vez|uma vez|não)$/u,
);
