const HOOKS = `
export type SetStateAction<S> = S | ((previous: S) => S);
export type Dispatch<A> = (value: A) => void;
export type PropsWithChildren<P = unknown> = P & { children?: any };
export interface RefObject<T> { current: T }
export interface MutableRefObject<T> { current: T }
export interface FunctionComponent<P = {}> { (props: P): any }
export interface FC<P = {}> { (props: P): any }
export interface Context<T> {
  (props: { value: T }): any;
  Provider(props: { value: T }): any;
  Consumer(props: { children: (value: T) => any }): any;
}
export function createContext<T>(value: T): Context<T>;
export function useContext<T = any>(context: Context<T>): T;
export function use<T = any>(source: Context<T> | PromiseLike<T>): T;
export function useState<S = any>(initial?: S | (() => S)): [S, Dispatch<SetStateAction<S>>];
export function useReducer<S = any, A = any>(reducer: (state: S, action: A) => S, ...rest: any[]): [S, Dispatch<A>];
export function useRef<T = any>(initial?: T | null): RefObject<T>;
export function useMemo<T = any>(make: () => T, dependencies?: any): T;
export function useCallback<T>(callback: T, dependencies?: any): T;
export function useDeferredValue<T>(value: T): T;
export function useSyncExternalStore<T = any>(subscribe: any, read: () => T, readOnServer?: any): T;
export function memo<T>(component: T, areEqual?: any): T;
export function forwardRef<T, P = any>(render: (props: P, ref: any) => any): FC<P>;
`;

// Without a written type, `T` is fixed before the initialiser is read, so its result has a parameter of its own.
const STORES = `
type Update<T> = (next: Partial<T> | ((state: T) => Partial<T> | void), ...rest: any[]) => void;
export interface StoreApi<T> {
  getState(): T;
  getInitialState(): T;
  setState: Update<T>;
  subscribe(listener: (state: T, previous: T) => void): () => void;
}
interface Hook<T> extends StoreApi<T> { (): T; <U>(select: (state: T) => U, equals?: any): U }
export type StateCreator<T, In = [], Out = [], U = T> = (set: Update<T>, get: () => T, store: StoreApi<T>) => U;
`;

const CREATE_STORE = `
export function createStore<T = any, U = T>(initialise: StateCreator<T, [], [], U>): StoreApi<U>;
export function createStore<T>(): (initialise: StateCreator<T>) => StoreApi<T>;
`;

const CREATE_HOOK = `
export function create<T = any, U = T>(initialise: StateCreator<T, [], [], U>): Hook<U>;
export function create<T>(): (initialise: StateCreator<T>) => Hook<T>;
export function useStore<T = any, U = T>(store: StoreApi<T>, select?: (state: T) => U): U;
`;

const middleware = (name: string): string => `
export function ${name}<T = any, U = T>(initialise: StateCreator<T, [], [], U>, options?: any): StateCreator<T, [], [], U>;`;

const SHALLOW = "export function useShallow<S, U>(select: (state: S) => U): (state: S) => U;";

const REACTIVITY = `
export interface Ref<T = any> { value: T }
export interface ShallowRef<T = any> { value: T }
export interface ComputedRef<T = any> { value: T }
type Unwrapped<T> = { [K in keyof T]: 0 extends 1 & T[K] ? any : T[K] extends Ref<infer V> ? V | T[K] : T[K] };
export interface InjectionKey<T> extends Symbol { readonly type?: T }
export function ref<T = any>(value?: T): Ref<T>;
export function shallowRef<T = any>(value?: T): ShallowRef<T>;
export function computed<T = any>(source: (() => T) | { get(): T; set(value: T): void }): ComputedRef<T>;
export function reactive<T>(value: T): Unwrapped<T>;
export function readonly<T>(value: T): T;
export function unref<T = any>(value: Ref<T> | T): T;
export function toValue<T = any>(value: Ref<T> | (() => T) | T): T;
export function toRefs<T>(value: T): { [K in keyof T]: Ref<T[K]> };
export function inject<T = any>(key: InjectionKey<T> | string, fallback?: any): T;
export function watch<T = any>(source: Ref<T> | (() => T), run: (value: T, old: T, onCleanup: any) => any, options?: any): any;
export function watch(source: any, run: (...values: any[]) => any, options?: any): any;
`;

const SUBSCRIPTIONS = `
export interface Readable<T> { subscribe(run: (value: T) => void): () => void }
export interface Writable<T> extends Readable<T> { set(value: T): void; update(change: (value: T) => T): void }
export function readable<T = any>(value?: T, start?: any): Readable<T>;
export function writable<T = any>(value?: T, start?: any): Writable<T>;
export function get<T = any>(store: Readable<T>): T;
`;

/** Packages that keep a value for a component. */
export const STATE: Record<string, string> = {
  react: HOOKS,
  zustand: STORES + CREATE_STORE + CREATE_HOOK,
  "zustand/vanilla": STORES + CREATE_STORE,
  "zustand/middleware": STORES + ["persist", "devtools", "subscribeWithSelector"].map(middleware).join(""),
  "zustand/middleware/immer": STORES + middleware("immer"),
  "zustand/shallow": SHALLOW,
  "zustand/react/shallow": SHALLOW,
  vue: REACTIVITY,
  "svelte/store": SUBSCRIPTIONS,
};
