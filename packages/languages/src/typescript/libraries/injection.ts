const CLASS = "type Class<T> = abstract new (...args: any[]) => T;";

const CORE = `${CLASS}
export class InjectionToken<T = any> { constructor(description: string, options?: { providedIn?: any; factory: () => T }); private type: T }
export function inject<T = any>(token: Class<T> | InjectionToken<T>, options?: any): T;
export class Injector { get<T = any>(token: Class<T> | InjectionToken<T>, ...rest: any[]): T }
export interface Signal<T> { (): T }
export interface WritableSignal<T> extends Signal<T> {
  set(value: T): void;
  update(change: (value: T) => T): void;
  asReadonly(): Signal<T>;
}
export function signal<T = any>(value: T, options?: any): WritableSignal<T>;
export function computed<T = any>(compute: () => T, options?: any): Signal<T>;
export function input<T = any, Given = T>(value?: T, options?: any): Signal<T>;
export namespace input { function required<T = any, Given = T>(options?: any): Signal<T> }
export function model<T = any>(value?: T, options?: any): WritableSignal<T>;
export namespace model { function required<T = any>(options?: any): WritableSignal<T> }
export function viewChild<T = any>(locator: Class<T> | string, options?: any): Signal<T>;
export namespace viewChild { function required<T = any>(locator: Class<T> | string, options?: any): Signal<T> }
`;

const TEST_BED = `${CLASS}
export class ComponentFixture<T> { componentInstance: T }
export class TestBed {
  static inject<T = any>(token: Class<T>, ...rest: any[]): T;
  static createComponent<T = any>(component: Class<T>): ComponentFixture<T>;
}
`;

const container = (name: string): string => `${CLASS}
export interface ${name} {
  get<T = any>(token: Class<T> | string | symbol, options?: any): T;
  resolve<T = any>(token: Class<T> | string | symbol, ...rest: any[]): Promise<T>;
}`;

const TESTING_MODULE = `${container("TestingModule")}
export interface TestingModuleBuilder { compile(): Promise<TestingModule> }
export class Test { static createTestingModule(metadata: any): TestingModuleBuilder }
`;

/** Containers, which are asked for a class and give an object of it. */
export const INJECTION: Record<string, string> = {
  "@angular/core": CORE,
  "@angular/core/testing": TEST_BED,
  "@nestjs/core": container("ModuleRef"),
  "@nestjs/testing": TESTING_MODULE,
};
