/** The sections of an overview in their order, each with its title. */
export const OVERVIEW_TOPICS = {
  ABOUT: "What it is",
  LANGUAGES: "Languages",
  LIBRARIES: "Frameworks and libraries",
  SERVICES: "Services",
  ENTRY_POINTS: "Entry points",
  ENDPOINTS: "Endpoints",
  MODULES: "Modules, with layer 1 at the bottom",
  READ_FIRST: "Where to start reading",
  TESTS: "How to run the tests",
};

export type OverviewTopic = keyof typeof OVERVIEW_TOPICS;

export const USUAL_OVERVIEW_ITEMS = 8;
