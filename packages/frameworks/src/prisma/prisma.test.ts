import { expect, test } from "vitest";
import { brokenLines, markedLines, planOf, reviewOf } from "../../../../test/support/review.js";
import { checkUses } from "../../../../test/support/typed-uses.js";

test("queries and rows lead to the fields of the schema", async () => {
  const indexed = await checkUses(`
    //- prisma/schema.prisma
    model User {
      id    Int    @id
      email String @default("}") // the { address
      posts Post[]
      @@index([email(sort: Desc)]) // uses: User.email
    }
    model Post {
      title    String
      authorId Int
      author   User @relation(fields: [authorId], references: [id]) // uses: User Post.authorId User.id
    }
    //- db.ts
    import { PrismaClient } from "@prisma/client";
    export class Database extends PrismaClient {}
    export async function find(db: Database, email: string, other) {
      const user = await db.user.findUnique({ where: { email } }); // uses: User.email
      user.email, user.posts.map((post) => post.title); // uses: User.email User.posts Post.title
      db.$transaction((tx) => tx.post.count({ where: { author: { is: { id: { gt: 1 } } } } })); // uses: Post.author User.id
      other.user.findMany({ where: { email } }); // uses: -
    }
  `);
  const { patches, caveats } = await planOf(indexed, "User.email", { action: "RENAME", to: "mail" });
  for (const part of ["{ mail: email }", "user.mail,", "@@index([mail(", "mail String"])
    expect(patches[0].patch).toContain(part);
  expect(caveats.map(({ message }) => message)).toContainEqual(expect.stringContaining("database column"));
});

test("a review finds the users of a field or a model that the schema lost", async () => {
  const { review, head } = await reviewOf(`
    //- schema.prisma
    model User {
      id Int @id
    -|   email String
    +|   age Int?
    }
    -| model Post {
    -|   id Int @id
    -| }
    //- db.ts
    import { PrismaClient } from "@prisma/client";
    const db = new PrismaClient();
    export async function find() {
      const user = await db.user.findFirst({ where: { email: "a" } }); // broken
      db.user.delete({ where: { id: user.id } });
      db.post.findMany(); // broken
      return user.email; // broken
    }
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
});
