const FETCHING = `
interface Options<T, Data> { queryKey?: any; queryFn?: (context: any) => T | Promise<T>; select?: (data: T) => Data }
export interface UseQueryResult<Data = any, Failure = any> { data: Data }
export interface UseMutationResult<Data = any, Failure = any, Input = any, Context = any> {
  data: Data;
  mutate(input?: Input, callbacks?: Callbacks<Data, Input>): void;
  mutateAsync(input?: Input, callbacks?: Callbacks<Data, Input>): Promise<Data>;
}
interface Callbacks<Data, Input> { onSuccess?(data: Data, input: Input, ...rest: any[]): any; onMutate?(input: Input): any }
export function queryOptions<T = any, Failure = any, Data = T>(options: Options<T, Data>): Options<T, Data>;
export function useQuery<T = any, Failure = any, Data = T>(options: Options<T, Data>): UseQueryResult<Data>;
export function useQuery<T = any>(key: any, fetch: (context: any) => T | Promise<T>, options?: any): UseQueryResult<T>;
export function useSuspenseQuery<T = any, Failure = any, Data = T>(options: Options<T, Data>): UseQueryResult<Data>;
export function useInfiniteQuery<T = any>(options: Options<T, any>): UseQueryResult<{ pages: T[] }>;
export function useMutation<Data = any, Failure = any, Input = any, Context = any>(
  options: { mutationFn?: (input: Input) => Promise<Data> } & Callbacks<Data, Input>,
): UseMutationResult<Data, Failure, Input>;
`;

/** What a repository, a manager and an active record share. They differ in how the entity is given. */
const finders = (prefix: string, generic: string, target: string): string =>
  Object.entries({
    find: "options?: FindManyOptions<E>): Promise<E[]>",
    findAndCount: "options?: FindManyOptions<E>): Promise<[E[], number]>",
    findOne: "options: FindManyOptions<E>): Promise<E>",
    findOneOrFail: "options: FindManyOptions<E>): Promise<E>",
    findBy: "where: Where<E>): Promise<E[]>",
    findAndCountBy: "where: Where<E>): Promise<[E[], number]>",
    findOneBy: "where: Where<E>): Promise<E>",
    findOneByOrFail: "where: Where<E>): Promise<E>",
    count: "options?: FindManyOptions<E>): Promise<number>",
    countBy: "where: Where<E>): Promise<number>",
    exists: "options?: FindManyOptions<E>): Promise<boolean>",
    existsBy: "where: Where<E>): Promise<boolean>",
    create: "values?: DeepPartial<E>): E",
    preload: "values: DeepPartial<E>): Promise<E>",
    insert: "values: Where<E>): Promise<any>",
    upsert: "values: Where<E>, conflict: any): Promise<any>",
    update: "where: Where<E>, values: DeepPartial<E>): Promise<any>",
    delete: "where: Where<E>): Promise<any>",
    softDelete: "where: Where<E>): Promise<any>",
    restore: "where: Where<E>): Promise<any>",
    createQueryBuilder: "alias?: string): SelectQueryBuilder<E>",
  })
    .map(([name, rest]) => `${prefix}${name}${generic}(${target}${rest};`)
    .join("\n");

const CHAINED = `select addSelect where andWhere orWhere having orderBy addOrderBy groupBy addGroupBy skip take limit offset
  leftJoin innerJoin leftJoinAndSelect innerJoinAndSelect setParameter setParameters withDeleted distinct cache`;

const relation = (name: string): string => `
export function ${name}<T = any>(type: string | ((type?: any) => Class<T>), inverse?: string | ((other: T) => any) | object, options?: any): any;`;

const ENTITIES = `
type Class<T> = abstract new (...args: any[]) => T;
type Item<T> = T extends readonly (infer I)[] ? I : T extends Promise<infer I> ? Item<I> : T;
type Fields<T> = { [K in keyof T]?: Where<NonNullable<Item<T[K]>>> };
type Where<T> = Fields<T> | Fields<T>[] | string | number | boolean;
export type FindOptionsWhere<T> = Fields<T>;
export type FindOptionsOrder<T> = Fields<T>;
export type FindOptionsSelect<T> = Fields<T>;
export type FindOptionsRelations<T> = Fields<T>;
export type DeepPartial<T> = Fields<T>;
export type Relation<T> = T;
export interface FindManyOptions<T = any> { where?: Where<T>; select?: Where<T>; relations?: Where<T>; order?: Where<T> }
export interface FindOneOptions<T = any> extends FindManyOptions<T> {}
export class Repository<E> {
  manager: EntityManager;
  ${finders("", "", "")}
  save(values: Fields<E>[], options?: any): Promise<E[]>;
  save(values: Fields<E>, options?: any): Promise<E>;
  merge(into: E, ...values: Fields<E>[]): E;
}
export class EntityManager {
  ${finders("", "<E = any>", "entity: Class<E>, ")}
  save<E>(entity: E): Promise<E>;
  getRepository<E = any>(entity: Class<E>): Repository<E>;
  transaction<T = any>(run: (manager: EntityManager) => Promise<T>): Promise<T>;
}
export class BaseEntity { ${finders("static ", "<E = any>", "this: Class<E>, ")} }
export class DataSource {
  constructor(options: any);
  manager: EntityManager;
  getRepository<E = any>(entity: Class<E>): Repository<E>;
  transaction<T = any>(run: (manager: EntityManager) => Promise<T>): Promise<T>;
}
export function getRepository<E = any>(entity: Class<E>): Repository<E>;
export interface SelectQueryBuilder<E> {
  ${CHAINED.replace(/\w+/g, "$&(...args: any[]): this;")}
  getOne(): Promise<E>;
  getOneOrFail(): Promise<E>;
  getMany(): Promise<E[]>;
  getManyAndCount(): Promise<[E[], number]>;
}
${["OneToOne", "OneToMany", "ManyToOne", "ManyToMany"].map(relation).join("")}
`;

/** Packages that fetch the project's data, from a server or a database. */
export const QUERIES: Record<string, string> = {
  "@tanstack/react-query": FETCHING,
  "react-query": FETCHING,
  typeorm: ENTITIES,
};
