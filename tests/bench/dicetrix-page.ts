// Runs in Chromium. It draws a full board of glowing dice as the game does, and with shadowBlur on each die.
import Konva from 'konva';
import { dieSprite } from '../../runtime/stage/dicetrix/sprites.ts';
import { WellScene } from '../../runtime/stage/dicetrix/well-scene.ts';

const CELL = 44;

function millisecondsToDraw(layer) {
  const samples = Array.from({ length: 9 }, () => {
    const start = performance.now();
    for (let frame = 0; frame < 10; frame++) {
      layer.draw();
      // Reading a pixel makes the browser finish the drawing.
      layer.getContext().getImageData(0, 0, 1, 1);
    }
    return (performance.now() - start) / 10;
  });
  return samples.sort((a, b) => a - b)[4];
}

window.drawBoards = ({ board, looks }) => {
  const container = document.body.appendChild(document.createElement('div'));
  const scene = new WellScene();
  const blurred = new Konva.Layer({ listening: false });
  new Konva.Stage({ container, width: board.width * CELL, height: board.height * CELL }).add(
    scene.stack,
    scene.air,
    blurred,
  );
  scene.learn(looks);
  scene.resize(CELL);
  scene.showBoard(board, false);
  for (const [cell, die] of board.cells.entries()) {
    const place = { x: (cell % board.width) * CELL, y: Math.floor(cell / board.width) * CELL };
    const glow = { shadowColor: looks.boosters[die.booster].color, shadowBlur: CELL * 0.4 };
    blurred.add(
      new Konva.Image({ image: dieSprite(die, looks, CELL), ...place, ...glow, perfectDrawEnabled: false }),
    );
  }
  return { sprites: millisecondsToDraw(scene.stack), blurred: millisecondsToDraw(blurred) };
};
