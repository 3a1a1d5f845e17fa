/**
 * A player who gives no name gets one word from each list. The server reads them from this file, and each language's
 * `guest-name` has its own word for every one.
 */

export const QUALITIES =
  "Amber Bold Brisk Calm Clever Daring Eager Gentle Jolly Keen Lucky Merry Nimble Quiet Sly Swift";
export const ANIMALS =
  "Badger Crane Finch Fox Gecko Hare Heron Ibex Lynx Marten Newt Otter Owl Puffin Seal Wren";
