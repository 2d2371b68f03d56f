"""Train the teacher, distil it into the shipped encoder, and export that to ONNX."""
