<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="8" skipped="12" tests="32" time="2.814" timestamp="2026-12-25T15:43:36.642491+00:00" hostname="vm"><properties><property name="genplan-report" value="eJzlW+ty4rgSfhUVfzaphYwl+UpV5hHOCwRqS7Zl8MG2XL4wk0zl3Y8kC7AIxAY7CZtDfgRLcrf69nXrwp9JxIqUVJM5gFMwyUlRxSThTxFJSspbSkpD/miIr+s6ihJa8kfEH6s4pawWb5rWg+hPacqKZ/FseDZ/3pIkDknFCt408Vm1nggOBVsVJBVEnv5MQpaSOBP9OSurVr9sUkN/lOvnh/xZ9IbxipaC5cSCBrYCByLbQ0EYuJHhUNOOsB1YUWTaJHQd2zRNw3WCEBte5GNoOT4NDNf1oE0dQS0gZSONK6Sr44oKytgnMCKugSPDs3wTiZElq4tA9oY0Aita/ZMnJLtj/n9pUJVTEGdxNQUrRpL7+SID/LOYiL//0C0tQBFnq/KhaWl64whkrJIvqPHiU9CqLjLwtGyaBAvwCJ6ixeQuJ8EG/IlIUD3B5ev9YgK43YB45rwle0FT9htL8PjI+SeMlXQxUcQUbUnz74bmKt5STlMQFP9Qi65GdE+RhGFBy5KGkqrQCykCacmnGTe4vZyCp5k1BZb8wv0J7r5g8YX/n8kWrIbwobPdl91/SYQTm+2/QPXFXi5fp6DLZ7h8GS1mUaS7S9vcZpe1FRHRzem8LlvvXuGzFSk3oovyeJgZcHKIJBVXPIgClsrZlCzZ8nhTc/gnodmKh00TmyUNWBaKSRgPhmFgF2kSRhS7oRl5IQ4tySN+ESQdMXlW7gJ8K4N7QlYFbfjQ3zl3YRnjO+49tHyhlPBqKXkAf52Umi99hBmR61mOM1jAMQz2d0EzkjaTHsM9kcmDebKJM6nzFvGDqNQloUmg41q2//WiXu+jSEbiLYqKrrKm9VZE6HiaPKZjIoI94nOhWvJA6yCQ9Xlog66y5AkxEXK+UMx34GYcQ2IDYXcECccw2SC8OWk6uysISURN7FPqYxzcgKwD3BTfrKz4XXvGmVwTzMqK5v0khbYmVmDw6t6IoB9g3BbL7orCiMRJ2RSBdflmLnMga+GMv1jKwpxLIEVPeblLVo19+DjAK9embM4RWBv3c1BnKa1AXshpx1XMsjm4ExTuBAkx5l4qif6W8xfKAkpTU6D0BIw5aM9mkV3Na5EtsmpNZZk/BSwCFhC0SrnIgAA064jcuBfPaP+M+PNPgIHGUAwx903GrsnaN8GmaZFFcULnoHGc8odwmx9Cxh9K0Ic8DJNFVtCi5jPOnytuTPDXkSvN5+K9+Vy986R0Yyz/ArPZimZColnD4lGMbLUqSo9HFFsjxCL20Wg3qKXsI2o1RvXLi9bQRNYHhAUcGhbYu9GwgP3DYlhGfB9ozoGpfVyAOxBaTm9dKuR8q9YxXKRXRrzcVUzYlSsM4pOQBBji0LvIe1LyPBMeNKYDkW2cMVCxnAvc7Uhq3FmM3em0P9Zex78n7kriOvZWrCAbcoS/2iQ0HF6Rivm03bXH44bSoasfLk/Br7hag7gqgdrNAkpnFyL2TtXfDbl7FW8XhyW2OteMtxSWum/1D8sRDGAOwEP3FB5iTcuhzRNASAM/IG5Lywh9Uuq026kT9kid8CzamV0odw2vN8jmtpDtUEFCiUVYqygb2GpXnFa7wmyKThtocxKjnH0T3hWdbrsORT3Azbyi6DS/GXSZAyDrVOS47k1FjnVN5AwrOt/HonNFp3dcdHrYhl5vXaqi0/uIotMcoeg84Som7NygoJ7twdBzqIv8i7xnvOx2cCC2icsa+MSPs7jbkdS4szDct+gcyv9daN4XnZwtyWq96NywnKRMh+wqLkkaH8G2nJjE6QN0a5MVw/cQ3pAFL1z8JNahvJnFoasffo9VnJrftDg9E76DkR55/4LwdYaG7yADBKzOKlrQ3yTNEzpzYES4PqwBOIpOGMJqL95Lsj02g4+w6XkWCgOnbQb3k1Iwmmrbg9dth57RZBd6XsP7DWKis9ujPyVaanufO8zSJ6yw64wUF5WhZ2h8G9DqFTMXgdepmNEOnr9JzHyE2kco/U6oH0OzK3eYtm85yHQtyyKXGGC81LG3QRKXdEVBydJ6VXfbQo3rjWF9K8Gh8+mHaw1xHdt0hgMwbnip1qHD746CI5Ryp9DQxf8H4TjIHsLIs/fvc12xy9je3hUcdJ072HexHWIvitrH89g5pfSxjlbM62u0Rkf9T1H6s+q3iM1xx4m1+fbEGjY7he1dx30hV645InGxCpYCoXuueVAxYcm4AjLRixuwYl58UUzBL/LM53MX0ijOKJ9CwfyEpkcgKXndzRs3BMIHVYvCw+Ye7pqDDlgzblF1yVc856QIaKKGi3u3Td/d/sJt6/ydN8ubvbs9VaApUxAQt4r5u1kI+IwTLnghCdwr1e/fFh+p/rcZ7BaLb24fmT+qdVyCxiuF+TL2CzBOkOuqDee87psdJTFBpF8qatz9ljLO9DhviND8ng45PpoP3Q+Brnl7aP5Zq4dGoR+zT4xwZ3ViexYRP+owEUGfpdsXVjK/BgXZ1GmPDSU17lzWvPgOwpXs+2XShrieTVP6UldMz6j6JPTMSnyWxoALVStK+wy7onldEZDTTV3FX5xpVTG5A7OmsSkZd4j3HsAdr4xaQLdfSB3A7rASOwt46i0N9FTbGJn4BpaOn56hb3Ft+HGZ+l/n0B+XeAafcODOX6d8ReJpgBhkdVG/9Lhmo8aNkeDf/4HBFbuA7ROktxWTYRDbMa0IBcRp3206eXw0TLlwjDOKRkddWHwNq3fw96fE36Pr14eF0f769QWIiW4JKUf32qGbZVj7DcmNeO24N6q7FPoxhwLI6azzA2RYtuNDy4Tos3Rb1Em9jcGWZizvUWircefQoW+dP5R9P8TQiWvIsaEb5re6LkOQW6y5PszxB2+/d1/z/QrH1z2gv+O/Ll//B1JSBZU=" /></properties><testcase classname="programs.shy.post" name="eval-01[shuffle0]" time="0.116" /><testcase classname="programs.shy.post" name="eval-01[shuffle1]" time="0.001" /><testcase classname="planner-ff.post" name="eval-01" time="0.399" /><testcase classname="programs.shy.post" name="eval-01+renamed[shuffle0]" time="0.039" /><testcase classname="programs.shy.post" name="eval-01+renamed[shuffle1]" time="0.001" /><testcase classname="programs.shy.post" name="eval-02[shuffle0]" time="0.038" /><testcase classname="programs.shy.post" name="eval-02[shuffle1]" time="0.001" /><testcase classname="planner-ff.post" name="eval-02" time="0.412" /><testcase classname="programs.shy.post" name="eval-02+renamed[shuffle0]" time="0.039" /><testcase classname="programs.shy.post" name="eval-02+renamed[shuffle1]" time="0.000" /><testcase classname="programs.shy.post" name="eval-03[shuffle0]" time="0.039"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="eval-03[shuffle1]" time="0.001"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="planner-ff.post" name="eval-03" time="0.380" /><testcase classname="programs.shy.post" name="eval-03+renamed[shuffle0]" time="0.041"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="eval-03+renamed[shuffle1]" time="0.001"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="eval-04[shuffle0]" time="0.043"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="eval-04[shuffle1]" time="0.001"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="planner-ff.post" name="eval-04" time="0.405" /><testcase classname="programs.shy.post" name="eval-04+renamed[shuffle0]" time="0.041"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="eval-04+renamed[shuffle1]" time="0.001"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="counterexample-71fa1d95[shuffle0]" time="0.040"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="counterexample-71fa1d95[shuffle1]" time="0.001"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="counterexample-71fa1d95+renamed[shuffle0]" time="0.042"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="counterexample-71fa1d95+renamed[shuffle1]" time="0.001"><skipped type="pytest.xfail" message="known failure: invalid-step: give needs not shut" /></testcase><testcase classname="programs.shy.post" name="fuzz-1[shuffle0]" time="0.205"><failure message="task fuzz-1, shuffle 0: invalid-step&#10;step 3, (give p4 h0): unmet precondition: (not (shut h0))&#10;&#10;the plan, of 8 steps:&#10;  1  (pack p3)&#10;  2  (pack p2)&#10;&gt; 3  (give p4 h0)&#10;  4  (give p1 h2)&#10;  5  (give p0 h0)&#10;&#10;shrunk from size 37 to 8, it fails in the same way:&#10;(define (problem counterexample)&#10;  (:domain post)&#10;  (:objects&#10;    h0 - house&#10;    p0 - parcel)&#10;  (:init&#10;    (addressed p0 h0)&#10;    (loose p0)&#10;    (shut h0))&#10;  (:goal (and (delivered p0) (not (loose p0)))))&#10;&#10;[+10 more lines; full report in element text]">task fuzz-1, shuffle 0: invalid-step
step 3, (give p4 h0): unmet precondition: (not (shut h0))

the plan, of 8 steps:
  1  (pack p3)
  2  (pack p2)
&gt; 3  (give p4 h0)
  4  (give p1 h2)
  5  (give p0 h0)

shrunk from size 37 to 8, it fails in the same way:
(define (problem counterexample)
  (:domain post)
  (:objects
    h0 - house
    p0 - parcel)
  (:init
    (addressed p0 h0)
    (loose p0)
    (shut h0))
  (:goal (and (delivered p0) (not (loose p0)))))

task counterexample, shuffle 0: invalid-step
step 2, (give p0 h0): unmet precondition: (not (shut h0))

the plan, of 2 steps:
  1  (pack p0)
&gt; 2  (give p0 h0)

to test this task from now on, add --genplan-save-counterexamples

rerun: pytest 'programs/shy.py::post::fuzz-1[shuffle0]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename</failure></testcase><testcase classname="programs.shy.post" name="fuzz-1[shuffle1]" time="0.001"><failure message="task fuzz-1, shuffle 1: invalid-step&#10;step 3, (give p0 h0): unmet precondition: (not (shut h0))&#10;&#10;the plan, of 8 steps:&#10;  1  (pack p3)&#10;  2  (pack p2)&#10;&gt; 3  (give p0 h0)&#10;  4  (give p3 h4)&#10;  5  (give p4 h0)&#10;&#10;rerun: pytest 'programs/shy.py::post::fuzz-1[shuffle1]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename">task fuzz-1, shuffle 1: invalid-step
step 3, (give p0 h0): unmet precondition: (not (shut h0))

the plan, of 8 steps:
  1  (pack p3)
  2  (pack p2)
&gt; 3  (give p0 h0)
  4  (give p3 h4)
  5  (give p4 h0)

rerun: pytest 'programs/shy.py::post::fuzz-1[shuffle1]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename</failure></testcase><testcase classname="programs.shy.post" name="fuzz-1+renamed[shuffle0]" time="0.201"><failure message="task fuzz-1+renamed, shuffle 0: invalid-step&#10;step 3, (give zosobu rakumi): unmet precondition: (not (shut rakumi))&#10;&#10;the plan, of 8 steps:&#10;  1  (pack zosobu)&#10;  2  (pack mezuto)&#10;&gt; 3  (give zosobu rakumi)&#10;  4  (give pabomi namubu)&#10;  5  (give geputa pekuti)&#10;&#10;shrunk from size 37 to 8, it fails in the same way:&#10;(define (problem counterexample)&#10;  (:domain post)&#10;  (:objects&#10;    lisege - parcel&#10;    somugu - house)&#10;  (:init&#10;    (addressed lisege somugu)&#10;    (loose lisege)&#10;    (shut somugu))&#10;[+12 more lines; full report in element text]">task fuzz-1+renamed, shuffle 0: invalid-step
step 3, (give zosobu rakumi): unmet precondition: (not (shut rakumi))

the plan, of 8 steps:
  1  (pack zosobu)
  2  (pack mezuto)
&gt; 3  (give zosobu rakumi)
  4  (give pabomi namubu)
  5  (give geputa pekuti)

shrunk from size 37 to 8, it fails in the same way:
(define (problem counterexample)
  (:domain post)
  (:objects
    lisege - parcel
    somugu - house)
  (:init
    (addressed lisege somugu)
    (loose lisege)
    (shut somugu))
  (:goal (and (delivered lisege) (not (loose lisege)))))

task counterexample, shuffle 0: invalid-step
step 2, (give lisege somugu): unmet precondition: (not (shut somugu))

the plan, of 2 steps:
  1  (pack lisege)
&gt; 2  (give lisege somugu)

to test this task from now on, add --genplan-save-counterexamples

rerun: pytest 'programs/shy.py::post::fuzz-1+renamed[shuffle0]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename</failure></testcase><testcase classname="programs.shy.post" name="fuzz-1+renamed[shuffle1]" time="0.001"><failure message="task fuzz-1+renamed, shuffle 1: invalid-step&#10;step 3, (give mezuto nuruze): unmet precondition: (not (shut nuruze))&#10;&#10;the plan, of 8 steps:&#10;  1  (pack mezuto)&#10;  2  (pack zosobu)&#10;&gt; 3  (give mezuto nuruze)&#10;  4  (give pabomi namubu)&#10;  5  (give zosobu rakumi)&#10;&#10;rerun: pytest 'programs/shy.py::post::fuzz-1+renamed[shuffle1]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename">task fuzz-1+renamed, shuffle 1: invalid-step
step 3, (give mezuto nuruze): unmet precondition: (not (shut nuruze))

the plan, of 8 steps:
  1  (pack mezuto)
  2  (pack zosobu)
&gt; 3  (give mezuto nuruze)
  4  (give pabomi namubu)
  5  (give zosobu rakumi)

rerun: pytest 'programs/shy.py::post::fuzz-1+renamed[shuffle1]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename</failure></testcase><testcase classname="programs.shy.post" name="fuzz-2[shuffle0]" time="0.047"><failure message="task fuzz-2, shuffle 0: invalid-step&#10;step 1, (give p0 h0): unmet precondition: (not (shut h0))&#10;&#10;the plan, of 2 steps:&#10;&gt; 1  (give p0 h0)&#10;  2  (give p1 h0)&#10;&#10;rerun: pytest 'programs/shy.py::post::fuzz-2[shuffle0]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename">task fuzz-2, shuffle 0: invalid-step
step 1, (give p0 h0): unmet precondition: (not (shut h0))

the plan, of 2 steps:
&gt; 1  (give p0 h0)
  2  (give p1 h0)

rerun: pytest 'programs/shy.py::post::fuzz-2[shuffle0]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename</failure></testcase><testcase classname="programs.shy.post" name="fuzz-2[shuffle1]" time="0.001"><failure message="task fuzz-2, shuffle 1: invalid-step&#10;step 1, (give p1 h0): unmet precondition: (not (shut h0))&#10;&#10;the plan, of 2 steps:&#10;&gt; 1  (give p1 h0)&#10;  2  (give p0 h0)&#10;&#10;rerun: pytest 'programs/shy.py::post::fuzz-2[shuffle1]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename">task fuzz-2, shuffle 1: invalid-step
step 1, (give p1 h0): unmet precondition: (not (shut h0))

the plan, of 2 steps:
&gt; 1  (give p1 h0)
  2  (give p0 h0)

rerun: pytest 'programs/shy.py::post::fuzz-2[shuffle1]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename</failure></testcase><testcase classname="programs.shy.post" name="fuzz-2+renamed[shuffle0]" time="0.042"><failure message="task fuzz-2+renamed, shuffle 0: invalid-step&#10;step 1, (give ruluvi venopi): unmet precondition: (not (shut venopi))&#10;&#10;the plan, of 2 steps:&#10;&gt; 1  (give ruluvi venopi)&#10;  2  (give kekobi venopi)&#10;&#10;rerun: pytest 'programs/shy.py::post::fuzz-2+renamed[shuffle0]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename">task fuzz-2+renamed, shuffle 0: invalid-step
step 1, (give ruluvi venopi): unmet precondition: (not (shut venopi))

the plan, of 2 steps:
&gt; 1  (give ruluvi venopi)
  2  (give kekobi venopi)

rerun: pytest 'programs/shy.py::post::fuzz-2+renamed[shuffle0]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename</failure></testcase><testcase classname="programs.shy.post" name="fuzz-2+renamed[shuffle1]" time="0.001"><failure message="task fuzz-2+renamed, shuffle 1: invalid-step&#10;step 1, (give kekobi venopi): unmet precondition: (not (shut venopi))&#10;&#10;the plan, of 2 steps:&#10;&gt; 1  (give kekobi venopi)&#10;  2  (give ruluvi venopi)&#10;&#10;rerun: pytest 'programs/shy.py::post::fuzz-2+renamed[shuffle1]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename">task fuzz-2+renamed, shuffle 1: invalid-step
step 1, (give kekobi venopi): unmet precondition: (not (shut venopi))

the plan, of 2 steps:
&gt; 1  (give kekobi venopi)
  2  (give ruluvi venopi)

rerun: pytest 'programs/shy.py::post::fuzz-2+renamed[shuffle1]' --genplan-domain=post --genplan-program=programs/shy.py --genplan-seed=0 --genplan-shuffles=2 --genplan-fuzz=2 --genplan-rename</failure></testcase></testsuite></testsuites>