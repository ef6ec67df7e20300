"""A reader of PIL frames, written from the specification, that speaks the runner's protocol.

    pil-conformance -- python3 adapter.py

It favours clarity over speed and needs only the standard library.
"""

import json
import math
import struct
import sys
import uuid

ABSENT, NULL, DIRECT, OFFSET = range(4)
WIDTHS = {
    "BOOL": 1, "I8": 1, "U8": 1, "I16": 2, "U16": 2, "REF16": 2, "I32": 4, "U32": 4, "F32": 4,
    "I64": 8, "U64": 8, "F64": 8, "TIMESTAMP_MS": 8, "TIMESTAMP_US": 8, "TIMESTAMP_NS": 8,
    "UUID": 16,
}
ADAPTIVE = {
    "none": [],
    "16": ["I16", "U16", "I32", "U32", "I64", "U64"],
    "32": ["I32", "U32", "I64", "U64"],
}


class Refusal(Exception):
    """Its argument is the kind of the refusal."""


def require(holds, kind="malformed"):
    if not holds:
        raise Refusal(kind)


class Cursor:
    """Running out of the input is `truncated`. Running out of one complete value is `malformed`."""

    def __init__(self, data, when_short="malformed"):
        self.data, self.at, self.when_short = data, 0, when_short

    def take(self, count):
        require(count <= len(self.data) - self.at, self.when_short)
        self.at += count
        return self.data[self.at - count : self.at]

    def unsigned(self, width, order="little"):
        return int.from_bytes(self.take(width), order)

    def extended(self):
        """Section 5: all ones is an escape to the next width."""
        least = 0
        for width in (2, 4, 8):
            value = self.unsigned(width)
            require(value >= least)
            least = 256**width - 1
            if value < least:
                break
        return value

    def packed(self, sizes):
        """A mask: numbers of these sizes in bits, the first at the top, then zeros."""
        left = (sum(sizes) + 7) // 8 * 8
        mask, numbers = self.unsigned(left // 8, "big"), []
        for size in sizes:
            left -= size
            numbers.append(mask >> left & (1 << size) - 1)
        require(mask & (1 << left) - 1 == 0)
        return numbers

    def ranges(self, count):
        """A table of cumulative ends, then the values that it bounds."""
        ends = [self.extended() for _ in range(count)]
        lengths = [end - start for start, end in zip([0] + ends, ends)]
        require(all(length >= 0 for length in lengths))
        return [self.take(length) for length in lengths]

    def finish(self):
        require(self.at == len(self.data))


def text(data):
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        raise Refusal("malformed") from None


class Pairs(list):
    """The entries of a CBOR map, which may repeat a key."""


def cbor_item(cursor, depth=0):
    """RFC 8949. Only what a Definition or @fields needs comes back as a useful value."""
    major, info = divmod(cursor.unsigned(1), 32)
    require(info < 28 or (info == 31 and major in (2, 3, 4, 5)))
    size = None if info == 31 else info if info < 24 else cursor.unsigned(1 << info - 24, "big")
    require(major not in (4, 5, 6) or depth < 64, "limit")

    def each():
        """Goes round once for each member: `size` times, or up to the break."""
        if size is not None:
            yield from range(size)
            return
        while cursor.take(1) != b"\xff":
            cursor.at -= 1
            yield

    def chunk():
        head = cursor.take(1)[0]
        cursor.at -= 1
        require(head >> 5 == major and head & 31 != 31)
        return cbor_item(cursor)

    def child():
        return cbor_item(cursor, depth + 1)

    if major in (2, 3) and size is None:
        return ("" if major == 3 else b"").join(chunk() for _ in each())
    if major in (2, 3):
        return text(cursor.take(size)) if major == 3 else cursor.take(size)
    if major == 4:
        return [child() for _ in each()]
    if major == 5:
        return Pairs((child(), child()) for _ in each())
    if major == 6:
        return (size, child())
    require((major, info) != (7, 24) or size >= 32)
    return size


def cbor(data):
    cursor = Cursor(data)
    item = cbor_item(cursor)
    cursor.finish()
    return item


def integer(kind, data):
    return int.from_bytes(data, "little", signed=kind[0] in "IT")


def scalar(kind, data):
    """Section 2, in the notation of the protocol."""
    if kind == "STRING":
        return text(data)
    if kind == "CBOR":
        cbor(data)
    if kind in ("BYTES", "CBOR"):
        return data.hex()
    if kind == "UUID":
        return str(uuid.UUID(bytes=data))
    if kind == "BOOL":
        require(data[0] <= 1)
        return data[0] == 1
    if kind in ("F32", "F64"):
        (number,) = struct.unpack("<f" if kind == "F32" else "<d", data)
        if not math.isfinite(number):
            return json.dumps(number)
        return "-0" if repr(number) == "-0.0" else number
    return str(integer(kind, data)) if WIDTHS[kind] == 8 else integer(kind, data)


def array(kind, data):
    """Section 6."""
    cursor = Cursor(data)
    count = cursor.extended()
    if kind in WIDTHS:
        items = [cursor.take(WIDTHS[kind]) for _ in range(count)]
    else:
        items = cursor.ranges(count)
    cursor.finish()
    require(kind != "CBOR" or b"\xf6" not in items)
    return [scalar(kind, item) for item in items]


def check_dynamic(data, fields):
    """Section 7."""
    entries = cbor(data)
    require(isinstance(entries, Pairs))
    keys = [key for key, _ in entries]
    require(all(isinstance(key, str) for key in keys))
    require(len(set(keys)) == len(keys))
    require(not any(key.startswith("@") for key in keys))
    require(not any(field["name"] in keys for field in fields))


def direct_value(cursor, field, selector):
    kind, entries = field["type"], field.get("values")
    if entries:
        index = cursor.unsigned(next(w for w in (1, 2, 4, 8) if len(entries) <= 256**w))
        require(index < len(entries))
        return entries[index]
    if selector is None:
        return scalar(kind, cursor.take(WIDTHS[kind]))
    width = 1 << selector
    require(width <= WIDTHS[kind])
    data = cursor.take(width)
    require(width == 1 or integer(kind, data[: width // 2]) != integer(kind, data))
    return scalar(kind, data)


def offset_value(data, field, fields):
    kind = field["type"]
    if field["name"] == "@fields":
        check_dynamic(data, fields)
    if kind.startswith("ARRAY<"):
        return array(kind[6:-1], data)
    return {"literal": text(data)} if field.get("values") else scalar(kind, data)


def read_frame(definition, cursor):
    """Sections 3 and 4."""
    fields = [dict(field) for field in definition["fields"]]
    by_state = [], [], [], []
    for field, state in zip(fields, cursor.packed([2] * len(fields))):
        require(state != NULL or field["name"] != "@fields")
        require(state != DIRECT or field["type"] in WIDTHS or field.get("values"))
        require(state != OFFSET or field["type"] not in WIDTHS)
        by_state[state].append(field)

    eligible = ADAPTIVE[definition.get("adaptive_integers", "none")]
    adaptive = [field for field in by_state[DIRECT] if field["type"] in eligible]
    sizes = [1 if WIDTHS[field["type"]] == 2 else 2 for field in adaptive]
    selectors = dict(zip((field["name"] for field in adaptive), cursor.packed(sizes)))

    record = {field["name"]: None for field in by_state[NULL]}
    for field in by_state[DIRECT]:
        record[field["name"]] = direct_value(cursor, field, selectors.get(field["name"]))
    for field, data in zip(by_state[OFFSET], cursor.ranges(len(by_state[OFFSET]))):
        record[field["name"]] = offset_value(data, field, fields)
    return record


def answer(request):
    if request["op"] == "hello":
        return {"name": "Python example", "areas": {"frames": ["read"]}}
    if request["op"] != "frames.read" or "limits" in request:
        return {"unsupported": True}
    try:
        definition = dict(cbor(bytes.fromhex(request["definition"])))
        cursor = Cursor(bytes.fromhex(request["bytes"]), when_short="truncated")
        record = read_frame(definition, cursor)
        cursor.finish()
        return {"record": record}
    except Refusal as refusal:
        return {"refusal": refusal.args[0]}


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), flush=True)
