export const T: Record<string, number> = {
  c: 0.25,
  bias: 0.003,
  ref: 40,
  k: 3,
  lgr: 0,
  look: 1,
  reuse: 1,
  inherit: 10,
  rave: 1,
  prior: 1,
  mix: 0,
};
