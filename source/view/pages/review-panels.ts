/** The panels of the review's pages. */
export type ReviewPanel = {readonly kind: 'chart'};
