// What blackjack draws on a page: a decision of a review, or a receipt.

import { receiptPart } from "./receipt.js";
import { decision } from "./review.js";

/**
 * @param {Blackjack.ReceiptScene | Blackjack.DecisionScene} scene
 * @param {Page} page
 */
export function drawPart(scene, page) {
  return "receipt" in scene ? receiptPart(scene, page) : decision(scene);
}
