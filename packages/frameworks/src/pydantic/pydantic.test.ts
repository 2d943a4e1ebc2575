import { expect, test } from "vitest";
import { brokenLines, markedLines, reviewOf } from "../../../../test/support/review.js";
import { checkUses } from "../../../../test/support/typed-uses.js";

test("SQLModel's rows and FastAPI's dependencies have types", async () => {
  const { graph, repo } = await checkUses(`
    //- app.py
    from typing import Annotated
    from fastapi import APIRouter, Depends
    from pydantic import field_validator
    from sqlmodel import Field, Relationship, SQLModel, select
    class Team(SQLModel, table=True):
        id: int = Field(primary_key=True)
        heroes: list["Hero"] = Relationship(back_populates="team")  # uses: Hero Hero.team
    class Hero(SQLModel, table=True):
        id: int = Field(primary_key=True)
        name: str
        team: Team = Relationship()
        @field_validator("name")  # uses: Hero.name
        def check(cls, name): ...
    def guard(): ...
    def current(session):
        return session.exec(select(Hero).limit(1)).first()
    Current = Annotated[Hero, Depends(current)]
    router = APIRouter(dependencies=[Depends(guard)])
    @router.get("/")
    def by_alias(hero: Current): ...
    def by_default(session, hero=Depends(current)):
        hero.name, hero.gone  # uses: Hero.name !gone
        session.get(Team, 1).heroes[0].model_dump(exclude={"name"})  # uses: Team.heroes Hero.name
        Hero.model_validate(hero).team  # uses: Hero.team
  `);
  const usersOf = async (name: string) => (await graph.incoming([`${repo}:app.py#${name}`])).map(({ from }) => from);
  expect(await usersOf("current")).toContain(`${repo}:app.py#by_alias`);
  expect(await usersOf("guard")).toContain(`${repo}:app.py#by_alias`);
});

test("an old keyword breaks a model that now lacks a field, and a script breaks with its function", async () => {
  const { review, head } = await reviewOf(`
    //- pyproject.toml
    [project.scripts]
    kiln = "kiln.cli:launch" # broken
    moved = "kiln.cli:stop"
    //- kiln/__init__.py
    //- kiln/other.py
    +| def stop(): return 2
    //- kiln/cli.py
    from pydantic import BaseModel
    +| from .other import stop
    -| def stop(): return 2
    -| def launch(): return 1
    class Page(BaseModel):
    -|     count: int
    +|     total: int
    class Note(BaseModel):
        text: str
    -|     colour: str = ""
    Page(count=1)  # broken
    Note(text="", colour="")
  `);
  expect(brokenLines(review)).toEqual(markedLines(head, "broken"));
});
