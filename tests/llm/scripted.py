from pytest_genplan.llm.protocol import Answer, Message, Request, Usage


def request(text="Hello?", model="small", label="ferry run 1: code", **parameters):
    return Request(model, (Message("user", text),), parameters, label)


class Scripted:
    """A model whose answers come from a function of the request. Each costs 110 tokens."""

    def __init__(self, write=lambda request: "Hi."):
        self.write = write
        self.asked = []

    def ask(self, request):
        self.asked.append(request)
        return Answer(self.write(request), usage=Usage(100, 10))
