/** Drive's corridors, in their order. */
export const CORRIDOR_NAMES = [
  "First coat",
  "Slalom",
  "Bucket brigade",
  "Tight squeeze",
  "Under the ladder",
  "Polka dots",
  "Fork",
  "Skating rink",
  "Moving day",
  "Wet tyres",
  "Tightrope",
  "Grand opening",
];
