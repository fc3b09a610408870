// Bytes as people save them, turned into UTF-8 with '\n' line ends.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace cluemill {

/// A whole file, or standard input for "-". Throws Error, naming the file, where it is missing, a folder,
/// not text, or longer than `most_bytes`.
std::string read_text_file(const std::string& path, std::size_t most_bytes);

/// Reads UTF-8, UTF-16 and UTF-32 with or without a byte-order mark, GBK, Big5 and Windows-1252.
/// Throws Error on bytes that are no text.
std::string to_utf8(std::string_view bytes);

struct Character {
  char32_t code;  ///< The byte itself where it is not valid.
  std::size_t size;
  bool valid;
};

/// The UTF-8 character at the start of a text, which must not be empty.
Character first_character(std::string_view text);

bool is_ascii(std::string_view text);
/// With full-width forms, odd spaces, dashes, dots and box-drawing lines as their ASCII look-alikes.
std::string fold_to_ascii(std::string_view text);
std::string lower_case(std::string_view text);
/// Without spaces, tabs and line feeds at either end.
std::string_view trim(std::string_view text);

/// Turns a stream of bytes into text piece by piece.
class Decoder {
 public:
  Decoder();
  ~Decoder();
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  /// Appends to `text`. What may be half a character is kept for the next call, unless this is the `last`.
  /// Throws Error where the stream begins like something other than text.
  void decode(std::string_view bytes, bool last, std::string& text);

 private:
  class Converter;

  void recognise(std::string_view& bytes);
  void decode_narrow(std::string_view& bytes, bool last, std::string& text);
  void unify_line_ends(std::string& text, std::size_t from);

  bool begun_ = false;
  bool wide_ = false;
  bool after_return_ = false;
  std::unique_ptr<Converter> converter_;
  std::string kept_;
};

/// A file, pipe or terminal that is read as it comes. Errors name it.
class InputFile {
 public:
  /// "-" is standard input. Throws Error.
  explicit InputFile(const std::string& path);
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  /// Waits for more and appends it to `text`; false once there is no more. Throws Error or Interrupted.
  bool read(std::string& text);
  /// Whether read() would return without waiting.
  bool ready() const;

  /// The path, or "stdin".
  const std::string& name() const { return name_; }
  std::size_t bytes_read() const { return bytes_read_; }
  /// 0 unless it is a regular file.
  std::size_t size() const { return size_; }

 private:
  std::string name_;
  int descriptor_;
  std::size_t size_ = 0;
  std::size_t bytes_read_ = 0;
  bool ended_ = false;
  std::string bytes_;
  Decoder decoder_;
};

}  // namespace cluemill
