export interface ExampleOperation {
  title: string;
  query: string;
}

/** Operations that GraphiQL opens with. The first ones work on any repository as they stand. */
export const EXAMPLE_OPERATIONS: ExampleOperation[] = [];
