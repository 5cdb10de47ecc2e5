local plain = require("gridwit.support.plain")

describe("a program's bytes", function()
    it("lose whatever could steer a terminal, and keep their letters", function()
        assert.equal("a\\x1B[0m\\x0D\\x00\t한글\n", plain.text("a\27[0m\r\0\t한글\n"))
        assert.equal("é\\x80\n\\xB0\\xA1", plain.text("é\128\n\176\161"))
        assert.equal("\\xFF\\x9B\\u202E\\xE1", plain.text("\255\u{9B}\u{202E}\225"))
    end)

    it("are cut to both ends", function()
        assert.same(
            { "one", "... 3 more lines ...", "한글한..." },
            plain.excerpt("one\r\n2\n3\n4\n한글한글", 2, 3)
        )
    end)
end)
