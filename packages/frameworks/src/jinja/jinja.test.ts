import { expect, test } from "vitest";
import { keysOf, shortName } from "../../../../test/support/frameworks.js";
import { planOf } from "../../../../test/support/review.js";
import { checkUses } from "../../../../test/support/typed-uses.js";

test("Django's templates are typed by whoever renders and includes them", async () => {
  const indexed = await checkUses(`
    //- blog/models.py
    from django.db import models
    class Author(models.Model):
        name = models.TextField()
    class Post(models.Model):
        author = models.ForeignKey(Author, models.CASCADE)
        title = models.TextField()
        def writer(self) -> Author: ...
    //- blog/views.py
    from django.shortcuts import render
    from django.views.generic import DetailView
    from .models import Author, Post
    def page(request, name, context):
        return render(request, f"blog/{name}.html", context)
    def index(request):
        context = {"a": 1}
        context["posts"] = Post.objects.all()
        return page(request, "index", context)
    class AuthorPage(DetailView):
        model = Author
    //- blog/templatetags/extras.py
    from django import template
    register = template.Library()
    @register.filter
    def shout(text): ...
    @register.simple_tag(name="year")
    def this_year(): ...
    //- blog/templates/blog/index.html
    {% extends "base.html" %}{% load extras %}{% year %} {# uses: this_year #}
    {% for post in posts|slice:":3" %}{{ post.title|shout }} {# uses: Post.title shout #}
    {% include "blog/card.html" with who=post.writer only %} {# uses: Post.writer #}
    {% endfor %}{{ post.title }} {# uses: ?title #}
    {# posts.0.title #}{% with a=posts.first.author %}{{ x|default:a.name }}{% endwith %} {# uses: Post.author Author.name #}
    //- blog/templates/blog/card.html
    {{ who.name }} {{ who.age }} {{ posts.first }} {# uses: Author.name !age ?first #}
    //- blog/templates/blog/author_detail.html
    {% for post in author.post_set.all %}{{ post.title }}{% endfor %} {# uses: Post.title #}
    //- blog/templates/base.html
    {{ posts.0.title }} {# uses: Post.title #}
  `);
  const uses = (await keysOf(indexed.graph)).filter(({ kind, role }) => kind === "template" && role === "use");
  expect(uses.map(({ from, name }) => `${shortName(from)} -> ${name}`)).toEqual([
    "blog/templates/blog/index.html -> base.html",
    "blog/templates/blog/index.html -> blog/card.html",
    "index -> blog/index.html",
    "AuthorPage -> blog/author_detail.html",
  ]);
  const { patches } = await planOf(indexed, "shout", { action: "RENAME", to: "yell" });
  expect(patches[0].patch).toContain('+{% for post in posts|slice:":3" %}{{ post.title|yell }}');
});

test("Flask's templates reach SQLAlchemy's classes", () =>
  checkUses(`
    //- app.py
    from flask import Flask, render_template
    from flask_sqlalchemy import SQLAlchemy
    app = Flask(__name__)
    db = SQLAlchemy()
    class User(db.Model):
        name = db.Column(db.String)
        posts = db.relationship("Post", backref="author")  # uses: db Post
        def avatar(self, size): ...
    class Post(db.Model):
        body = db.Column(db.String)
    @app.template_filter("money")
    def as_money(n): ...
    def index():
        user = User.query.filter_by(name="a", age=1).first_or_404()  # uses: User.name !age
        Post(body="", author=user).author.avatar(1)  # uses: Post.body ?author User.avatar
        return render_template("index.html", user=user)
    //- templates/index.html
    {%- set first = user.posts[0] %}{{ user.avatar(first.body | money) }} {# uses: User.posts User.avatar Post.body as_money #}
    {% macro row(user) %}{{ user.name }}{% endmacro %} {# uses: ?name #}
  `));
