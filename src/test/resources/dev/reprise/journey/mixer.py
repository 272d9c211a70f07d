"""A Qt app that is worked by the pointer alone. Play prints how everything stands."""
from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import (QApplication, QFormLayout, QGridLayout, QLineEdit, QListWidget, QPlainTextEdit,
                             QPushButton, QSlider, QWidget)

app = QApplication(["mixer"])
window = QWidget(windowTitle="Mixer")
volume = QSlider(Qt.Horizontal, maximum=10)
tracks = QListWidget(dragDropMode=QListWidget.InternalMove, maximumHeight=110)
tracks.addItems(["Intro", "Verse", "Outro"])
terms = QPlainTextEdit("\n".join(f"Clause {number}" for number in range(80)), maximumHeight=90)
pin = QLineEdit(echoMode=QLineEdit.Password)
keypad = QGridLayout()
for digit in range(10):
    keypad.addWidget(QPushButton(str(digit), clicked=lambda _, key=digit: pin.insert(str(key))), digit // 5, digit % 5)


def play():
    order = ",".join(tracks.item(row).text() for row in range(tracks.count()))
    print(volume.value(), order, terms.verticalScrollBar().value(), pin.text(), sep="|", flush=True)


form = QFormLayout(window)
for label, control in (("Volume", volume), ("Tracks", tracks), ("Terms", terms), ("PIN", pin)):
    form.addRow(label, control)
form.addRow(keypad)
form.addRow(QPushButton("Play", clicked=play))
window.show()
app.exec()
