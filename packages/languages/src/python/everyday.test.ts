import { test } from "vitest";
import { checkCalls } from "../../../../test/support/analyse.js";

const SHOP = `
    //- shop/__init__.py
    //- shop/models.py
    class Order:
        def save(self): ... # def: order
    class User:
        def save(self): ... # def: user`;

test("a generic repository behind a service", () =>
  checkCalls(`${SHOP}
    //- shop/service.py
    from typing import Generic, Iterator, Optional, Type, TypeVar
    from .models import Order, User
    T = TypeVar("T")
    class Repo(Generic[T]):
        def __init__(self, model: Type[T]):
            self.rows: dict[int, T] = {}
        def find(self, key) -> Optional[T]: ... # def: find
        def __iter__(self) -> Iterator[T]: ...
        def __getitem__(self, key) -> T: ...
    class Orders(Repo[Order]): ...
    class Service:
        def __init__(self, orders: Optional[Orders] = None):
            self.orders = orders or Orders(Order)
            self.users = Repo(User)
        def run(self):
            if (found := self.orders.find(1)) is not None: # calls: find
                found.save() # calls: order
            self.users[1].save() # calls: user
            for key, row in sorted(self.orders.rows.items()):
                row.save() # calls: order
            next(iter(self.users)).save() # calls: user
  `));

test("the standard containers", () =>
  checkCalls(`${SHOP}
    //- shop/report.py
    import collections, copy, heapq, itertools, queue, random, weakref
    from .models import Order, User
    def report(orders: list[Order], users: set[User], inbox: queue.Queue[User]):
        groups: collections.defaultdict[str, list[Order]] = collections.defaultdict(list)
        groups["a"][-1].save() # calls: order
        collections.deque(orders).popleft().save() # calls: order
        inbox.get().save() # calls: user
        copy.deepcopy(orders)[0].save() # calls: order
        random.choice(orders).save() # calls: order
        heapq.heappop(orders).save() # calls: order
        weakref.ref(orders[0])().save() # calls: order
        max(orders, key=lambda o: o.total).save() # calls: order
        for index, (order, user) in enumerate(zip(orders, users)):
            user.save() # calls: user
        for key, group in itertools.groupby(orders, key=str):
            list(group)[0].save() # calls: order
        for order, user in itertools.product(orders, users):
            user.save() # calls: user
        for order in itertools.chain.from_iterable(groups.values()):
            order.save() # calls: order
        for user in itertools.chain(users, users):
            user.save() # calls: user
        {u.id: u for u in users}.get(1).save() # calls: user
        (orders[1:] + orders[:1]).pop().save() # calls: order
  `));

test("tasks, executors and asynchronous managers", () =>
  checkCalls(`${SHOP}
    //- shop/jobs.py
    import asyncio
    from concurrent.futures import ThreadPoolExecutor, as_completed
    from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
    from .models import Order, User
    async def load() -> Order: ...
    async def who() -> User: ...
    def fetch(key) -> User: ...
    @asynccontextmanager
    async def session():
        yield User()
    @contextmanager
    def draft():
        yield Order()
    async def main():
        async with session() as user:
            user.save() # calls: user
        task = asyncio.create_task(load())
        (await task).save() # calls: order
        timed = await asyncio.wait_for(who(), 1)
        timed.save() # calls: user
        first, second = await asyncio.gather(load(), who())
        first.save() # calls: order
        second.save() # calls: user
        for each in await asyncio.gather(*[load() for _ in range(3)]):
            each.save() # calls: order
        threaded = await asyncio.to_thread(fetch, 1)
        threaded.save() # calls: user
    def pooled():
        with ThreadPoolExecutor() as pool:
            futures = [pool.submit(fetch, key) for key in range(3)]
            for future in as_completed(futures):
                future.result().save() # calls: user
            for user in pool.map(fetch, [1]):
                user.save() # calls: user
        with ExitStack() as stack, closing(User()) as closed:
            order = stack.enter_context(draft())
            order.save() # calls: order
            closed.save() # calls: user
  `));

test("dataclasses, enums and alternative constructors", () =>
  checkCalls(`${SHOP}
    //- shop/cart.py
    from __future__ import annotations
    import dataclasses, enum, functools
    from .models import Order, User
    class State(enum.Enum):
        OPEN = 1
        def save(self): ... # def: state
    @dataclasses.dataclass
    class Cart:
        owner: User
        orders: list[Order] = dataclasses.field(default_factory=list)
        @classmethod
        def empty(cls): # def: empty
            return cls(User())
        @functools.cached_property
        def last(self):
            return self.orders[-1]
        def save(self): ... # def: cart
    class Gift(Cart):
        def save(self): # def: gift
            super().save() # calls: cart
    def main(cart: Cart):
        Gift.empty().save() # calls: empty, gift
        dataclasses.replace(cart).owner.save() # calls: user
        cart.last.save() # calls: order
        State.OPEN.save() # calls: state
        State["OPEN"].save() # calls: state
        for state in State:
            state.save() # calls: state
  `));

test("a unittest case with a mixin", () =>
  checkCalls(`${SHOP}
    //- tests/test_shop.py
    import unittest
    import shop.models as m
    class WithUser:
        def setUp(self):
            self.user = m.User()
    class OrderTest(WithUser, unittest.TestCase):
        @classmethod
        def setUpClass(cls):
            cls.order = m.Order()
        def test_save(self):
            self.user.save() # calls: user
            self.assertIsNone(self.order.save()) # calls: order
  `));

test("fixtures that are factories or build on each other", () =>
  checkCalls(`${SHOP}
    //- tests/conftest.py
    import pytest
    from shop.models import Order, User
    @pytest.fixture
    def make_order():
        def make(**fields):
            return Order()
        return make
    @pytest.fixture
    def pair(make_order):
        yield make_order(), User()
    //- tests/unit/test_pair.py
    class TestPair:
        def test_save(self, pair):
            order, user = pair
            order.save() # calls: order
            user.save() # calls: user
  `));

test("a lazy singleton and a table of classes", () =>
  checkCalls(`${SHOP}
    //- shop/registry.py
    from functools import lru_cache, partial
    from shop import models
    _user = None
    KINDS = {"order": models.Order}
    def current():
        global _user
        if _user is None:
            _user = models.User()
        return _user
    @lru_cache(maxsize=1)
    def default() -> models.Order: ...
    def main():
        user, order, made = current(), default(), KINDS["order"]()
        user.save() # calls: user
        order.save() # calls: order
        made.save() # calls: order
        build = partial(models.User)
        built = build()
        built.save() # calls: user
  `));

test("errors that carry values, and early returns", () =>
  checkCalls(`${SHOP}
    //- shop/errors.py
    from typing import TYPE_CHECKING
    if TYPE_CHECKING:
        from .models import Order, User
    class Rejected(Exception):
        def __init__(self, order: "Order"):
            self.order = order
    def handle(item: "Order | User | None", work):
        from .models import User
        try:
            work()
        except (Rejected, KeyError) as error:
            error.order.save() # calls: order
        if not item:
            return
        if isinstance(item, User):
            return item.save() # calls: user
        item.save() # calls: order
  `));
