// What blackjack draws on a page: a review's decision, a receipt, the chart or a drill.

import { countingDrill } from "./counting.js";
import { drillHand, lesson } from "./drill.js";
import { receiptPart } from "./receipt.js";
import { decision } from "./review.js";
import { strategyChart } from "./strategy.js";

/**
 * @param {Blackjack.ReceiptScene | Blackjack.DecisionScene | Blackjack.ChartScene
 *   | Blackjack.LessonScene | Blackjack.DrillScene | Blackjack.CountScene} scene
 * @param {Page} page
 */
export function drawPart(scene, page) {
  if ("receipt" in scene) return receiptPart(scene, page);
  if ("sections" in scene) return strategyChart(scene, page);
  if ("results" in scene) return lesson(scene);
  if ("held" in scene) return drillHand(scene);
  if ("run" in scene) return countingDrill(scene, page);
  return decision(scene);
}
