import { numberText } from '../../effects/numbers.ts';
import { pointOf } from '../../games/dicetrix/grid.ts';
import type { DicetrixView } from '../../games/dicetrix/view.ts';
import type { Performance } from '../playback.ts';
import { SOUNDS, melody, playSound } from '../sound.ts';
import { MOTION_MS, type WellScene } from './well-scene.ts';

/** Acts out a landing and its cascade. `onEffect` is told what each entry does. */
export function* performMove(
  scene: WellScene,
  view: DicetrixView,
  onEffect: (text: string) => void,
): Performance {
  let { board } = view;
  for (const step of view.steps) {
    if (step.type !== 'note') {
      if (step.type === 'operation' && (step.op !== 'setState' || step.event === 'cleared')) {
        onEffect(step.op === 'setState' ? step.by.name : `${step.by.name} ${step.text}`);
      }
    } else if (step.note === 'over') playSound(SOUNDS.loss);
    else if (step.note === 'match') {
      const { matched, wave, score } = step;
      scene.showBoard(board, true, matched);
      scene.float(
        `${wave > 1 ? `Wave ${wave}  ` : ''}+${numberText(score)}`,
        pointOf(board, matched[matched.length >> 1] ?? 0),
      );
      playSound(
        melody(
          [0, 4, 7].map((semitone) => semitone + Math.min(30, 9 + 3 * wave)),
          0.05,
        ),
      );
      yield MOTION_MS + 40;
    } else {
      board = { ...board, cells: [...step.cells] };
      scene.showBoard(board, step.note !== 'land');
      if (step.note === 'land') playSound([{ hertz: 130, length: 0.06, slide: -3 }]);
      else yield MOTION_MS;
    }
  }
}
