/** @type {Script} */
export default {
  score({ params, pick, state }, fx) {
    const kind = pick.different.join();
    if (state.seen.includes(kind)) return;
    fx.setState('seen', [...state.seen, kind]);
    fx.addPoints(params.points);
  },
};
